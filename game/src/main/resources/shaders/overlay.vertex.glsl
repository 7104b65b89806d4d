#version 330 core
#include "record.glsl"

out vec2 uv;
flat out vec4 tint;

void main() {
    int item = quadNumber();
    vec4 place = field(item, 0); // its middle and half its size, in pixels from the top left
    vec4 view = field(item, 1); // the screen's size, and the cosine and sine of its turn
    vec2 corner = quadCorner();
    vec2 pixel = place.xy + mat2(view.z, view.w, -view.w, view.z) * (corner * place.zw);
    uv = vec2(0.5, -0.5) * corner + 0.5;
    tint = field(item, 2);
    gl_Position = vec4((pixel / view.xy * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
