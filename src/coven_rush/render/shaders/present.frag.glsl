// Upscales to the window. The scene shifts by the camera's sub-pixel offset; the HUD does not.

uniform sampler2D u_finished;
uniform sampler2D u_hud;

out vec4 f_colour;

void main() {
    vec3 scene = texelFetch(u_finished, ivec2((gl_FragCoord.xy + u_scene_shift) / u_pixel), 0).rgb;
    vec4 hud = texelFetch(u_hud, ivec2((gl_FragCoord.xy + u_hud_shift) / u_hud_pixel), 0);
    f_colour = vec4(scene * (1.0 - hud.a) + hud.rgb, 1.0);
}
