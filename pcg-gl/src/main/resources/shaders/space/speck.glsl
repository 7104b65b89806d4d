// A point for speck.fragment.glsl. One that is smaller than a pixel is drawn as one, and fainter.
flat out vec3 dot_; // its middle and its radius, in pixels
flat out vec3 light;

void speck(vec3 point, float radians, vec3 colour) {
    float pixels = radians / radiansPerPixel();
    float shown = max(pixels, 1.6);
    light = colour * (pixels * pixels / (shown * shown));
    gl_Position = viewProjection * vec4(squeezed(point), 1.0);
    dot_ = vec3((0.5 + 0.5 * gl_Position.xy / gl_Position.w) * screen.xy, shown);
    // Its rim is too faint to see.
    gl_PointSize = 1.8 * shown;
}
