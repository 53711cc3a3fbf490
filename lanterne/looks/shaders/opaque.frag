#version 150
// With no holes to look for, a pixel that is already covered costs almost nothing.
#include "pictured.glsl"
