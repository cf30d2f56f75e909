// Averages each 4 by 4 block, with four smooth samples.

uniform sampler2D u_emission;

in vec2 v_uv;
out vec4 f_colour;

void main() {
    vec2 pixel = 1.0 / vec2(textureSize(u_emission, 0));
    vec2 other = vec2(pixel.x, -pixel.y);
    f_colour = texture(u_emission, v_uv + pixel) + texture(u_emission, v_uv - pixel);
    f_colour += texture(u_emission, v_uv + other) + texture(u_emission, v_uv - other);
    f_colour /= 4.0;
}
