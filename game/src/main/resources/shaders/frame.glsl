// What every pass knows about the frame.
layout(std140) uniform Frame {
    mat4 viewProjection;
    vec4 eye; // w is the time in seconds
    vec4 forward; // w is the near plane's distance
    vec4 screen; // width and height in pixels; 1 if lights are culled; the number of lights
    vec4 haze; // w is its density for each metre
    vec4 ambient;
};
