#ifdef GL_ES
precision highp float;
#endif

uniform sampler2D u_texture; // A pixel a tile: red is wall, green is the lamp, and blue is slime.
uniform sampler2D u_noise;
uniform float u_tiles;
varying vec2 v_place;

void main() {
    vec4 coarse = texture2D(u_noise, mat2(0.8, 0.6, -0.6, 0.8) * v_place * 0.009);
    vec4 fine = texture2D(u_noise, mat2(0.6, -0.8, 0.8, 0.6) * v_place * 0.045 + coarse.ba * 0.01);
    vec2 place = v_place + (coarse.rg - 0.5) * 0.4 + (fine.rg - 0.5) * 0.07;
    vec4 tile = texture2D(u_texture, place / u_tiles);
    float below = texture2D(u_texture, (place - vec2(0.0, 0.5)) / u_tiles).r;

    // A wall shows its face where there is floor just below it, and elsewhere its top.
    float wall = smoothstep(0.50, 0.54, tile.r);
    float top = smoothstep(0.50, 0.54, min(tile.r, below));

    vec3 floorColour = mix(vec3(0.30, 0.29, 0.29), vec3(0.35, 0.33, 0.30), coarse.b) * (0.92 + 0.16 * fine.b);
    floorColour *= 1.0 + 0.22 * smoothstep(0.86, 0.92, fine.a);
    float slime = smoothstep(0.45, 0.55, tile.b + 0.3 * (coarse.a - 0.5));
    floorColour = mix(floorColour, vec3(0.22, 0.16, 0.27) * (0.85 + 0.3 * fine.r), 0.85 * slime);
    floorColour *= 1.0 - 0.9 * min(tile.r, 0.55);

    vec3 faceColour = vec3(0.36, 0.33, 0.38) * (0.45 + 0.9 * below) * (0.8 + 0.4 * fine.g);
    float rim = 1.0 - smoothstep(0.54, 0.95, min(tile.r, below));
    vec3 topColour = mix(vec3(0.075, 0.08, 0.11), vec3(0.40, 0.41, 0.48), rim * rim) * (0.85 + 0.3 * coarse.b);

    vec3 light = vec3(0.42, 0.52, 0.80) + vec3(1.05, 0.80, 0.18) * tile.g * tile.g;
    gl_FragColor = vec4(mix(mix(floorColour, faceColour, wall), topColour, top) * light, 1.0);
}
