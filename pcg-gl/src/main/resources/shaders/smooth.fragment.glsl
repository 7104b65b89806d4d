#version 330 core
// Anti-aliasing, last pass: mixes each pixel with its neighbours by the weights.

in vec2 uv;
uniform sampler2D source;
uniform sampler2D second; // the weights
out vec4 colour;

void main() {
    vec2 pixel = 1.0 / vec2(textureSize(source, 0));
    vec4 own = texture(second, uv);
    vec2 back = own.xz;
    vec2 ahead = vec2(texture(second, uv + vec2(pixel.x, 0.0)).y, texture(second, uv + vec2(0.0, pixel.y)).w);
    vec2 most = max(back, ahead);
    vec2 axis = most.x > most.y ? vec2(1.0, 0.0) : vec2(0.0, 1.0);
    vec2 shares = vec2(dot(back, axis), dot(ahead, axis)) + 1e-6;
    colour = mix(texture(source, uv - axis * pixel * shares.x), texture(source, uv + axis * pixel * shares.y), shares.y / (shares.x + shares.y));
}
