@NullMarked
package example.ownstep;

import org.jspecify.annotations.NullMarked;
