@NullMarked
package example.tutorial;

import org.jspecify.annotations.NullMarked;
