// Smooth noise from 0 to 1, exact enough to take slopes of.
float fineNoise(vec3 at) {
    const uvec3 STRIDES = uvec3(0x9E3779B9u, 0x7F4A7C15u, 0x2545F491u);
    uvec3 cell = uvec3(ivec3(floor(at))) * STRIDES;
    uvec4 corners = cell.x + cell.y + cell.z + uvec4(0u, STRIDES.x, STRIDES.y, STRIDES.x + STRIDES.y);
    uvec4 low = (corners ^ corners >> 15) * 0x85EBCA6Bu;
    corners += STRIDES.z;
    uvec4 high = (corners ^ corners >> 15) * 0x85EBCA6Bu;
    vec3 blend = smoothstep(0.0, 1.0, fract(at));
    vec4 slice = mix(vec4(ivec4(low >> 8)), vec4(ivec4(high >> 8)), blend.z);
    vec2 row = mix(slice.xy, slice.zw, blend.y);
    return mix(row.x, row.y, blend.x) / 16777216.0;
}
