// The four vectors that were submitted with each item of a draw.
uniform samplerBuffer records;
uniform int first;

vec4 field(int item, int index) {
    return texelFetch(records, 4 * (first + item) + index);
}

// Quads have no vertex data: each is four vertices in a row, from -1 to 1.
int quadNumber() {
    return gl_VertexID >> 2;
}

vec2 quadCorner() {
    return vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1) * 2.0 - 1.0;
}

// Where a vertex goes if nothing of it is to be drawn.
const vec4 NOWHERE = vec4(2.0, 2.0, 2.0, 1.0);
