package dev.pcg.internal;

/** Checks an index that a caller gave, and says what it counts. */
public final class Indexes {
    private Indexes() {}

    /**
     * Returns the index if it is from 0 up to but not including the count.
     *
     * @param thing what is counted, such as "layer"; its plural must only add an s
     */
    public static int check(String thing, int index, int count) {
        if (index < 0 || index >= count) {
            String known = count == 0
                    ? "there are none"
                    : count == 1 ? "the only " + thing + " is 0" : thing + "s are numbered from 0 to " + (count - 1);
            throw new IndexOutOfBoundsException("there is no " + thing + " " + index + "; " + known);
        }
        return index;
    }
}
