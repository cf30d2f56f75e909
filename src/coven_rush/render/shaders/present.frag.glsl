// Upscales the SCENE or the HUD to the window.

uniform sampler2D u_finished;
uniform sampler2D u_hud;

in vec2 v_uv;
out vec4 f_colour;

void main() {
#ifdef SCENE
    f_colour = vec4(textureLod(u_finished, v_uv, 0.0).rgb, 1.0);
#else
    f_colour = textureLod(u_hud, v_uv, 0.0);
#endif
}
