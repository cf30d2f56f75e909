// Averages each 4 by 4 block, with four smooth samples.

uniform sampler2D u_source;

in vec2 v_uv;
out vec4 f_colour;

void main() {
    vec2 pixel = 1.0 / vec2(textureSize(u_source, 0));
    vec2 other = vec2(pixel.x, -pixel.y);
    f_colour = texture(u_source, v_uv + pixel) + texture(u_source, v_uv - pixel);
    f_colour += texture(u_source, v_uv + other) + texture(u_source, v_uv - other);
    f_colour /= 4.0;
}
