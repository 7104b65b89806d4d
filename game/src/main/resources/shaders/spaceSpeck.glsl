// A soft dot for spaceStroke.fragment.glsl. One that is smaller than a pixel is drawn as one, and fainter.
out vec3 drawn;
out vec2 spot;
out vec3 light;

void speck(vec3 point, vec2 corner, float radians, vec3 colour) {
    float shown = max(radians, 1.6 * radiansPerPixel());
    float away = length(point);
    light = colour * (radians * radians / (shown * shown));
    spot = corner;
    drawn = squeezed(away * facingCorner(point / away, corner, shown));
    gl_Position = dot(colour, colour) > 0.0 ? viewProjection * vec4(drawn, 1.0) : vec4(2.0, 2.0, 2.0, 1.0);
}
