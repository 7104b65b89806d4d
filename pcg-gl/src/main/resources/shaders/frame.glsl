// What every pass knows about the frame.
layout(std140) uniform Frame {
    mat4 viewProjection;
    vec4 eye;
    vec4 forward; // w is the near plane's distance
    vec4 screen; // width and height in pixels
    vec4 haze; // w is its density for each metre
    vec4 ambient;
    vec4 shadowShares; // how dark the shadows of each of four lamps are, from 0 to 1
};
