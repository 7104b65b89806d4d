#version 330 core
#define SHADOWED
#include "wall.glsl"
