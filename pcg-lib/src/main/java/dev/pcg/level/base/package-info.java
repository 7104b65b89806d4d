/** What all level generators share, whatever their open space is made of. */
@NullMarked
package dev.pcg.level.base;

import org.jspecify.annotations.NullMarked;
