#version 330 core

in vec3 position;
in vec3 normal;
in vec4 colour;

uniform mat4 viewProjection;
uniform vec3 eye;
uniform vec4 ink; // alpha is the share of the surface's own colour that shows through it
uniform float opacity;
uniform float behind; // the opacity, as a share, of edges whose face is turned away

out float height;
out vec4 tint;

void main() {
    height = position.y;
    vec3 own = colour.rgb / max(0.2, max(colour.r, max(colour.g, colour.b)));
    tint = vec4(mix(ink.rgb, own, ink.a), opacity * (dot(normal, normalize(eye - position)) > -0.05 ? 1.0 : behind));
    gl_Position = viewProjection * vec4(position, 1.0);
}
