// The order of Glows.Kind, and how many radii the quad of each reaches.
const int HAZE = 0, STAR = 1, AIR = 2, BALL = 3, BLACK_HOLE = 4;
const float REACH[5] = float[](1.0, 6.0, 1.14, 1.8, 4.0);
