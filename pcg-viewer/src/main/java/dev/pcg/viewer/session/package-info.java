/** The draft with its history, the scene made from it, and what is saved of them. */
@NullMarked
package dev.pcg.viewer.session;

import org.jspecify.annotations.NullMarked;
