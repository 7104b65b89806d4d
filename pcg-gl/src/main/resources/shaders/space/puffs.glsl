// The light of a galaxy; see GalaxyLight. Each puff is a place from the centre and a radius, in the galaxy's radii, and a colour.
uniform samplerBuffer puffs;

vec4 puffPlace(int number) {
    return texelFetch(puffs, 2 * number);
}

vec3 puffColour(int number) {
    return texelFetch(puffs, 2 * number + 1).rgb;
}
