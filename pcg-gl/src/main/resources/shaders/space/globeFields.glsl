// What the vertices of a globe pass on.
out vec3 sight;
flat out vec4 place; // w is its radius
flat out vec4 sun; // toward it
flat out vec4 tint; // w is how many radii out it ends
flat out vec4 pole; // w depends on the kind

void readGlobe(int item) {
    place = field(item, 0);
    sun = field(item, 1);
    tint = field(item, 2);
    pole = field(item, 3);
}
