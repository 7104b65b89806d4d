vec3 rotate(vec4 rotation, vec3 point) {
    return point + 2.0 * cross(rotation.xyz, cross(rotation.xyz, point) + rotation.w * point);
}
