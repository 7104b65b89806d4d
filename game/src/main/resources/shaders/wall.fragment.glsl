#version 330 core
#include "wall.glsl"
