package dev.pcg.level.dungeon.stamp;

/** A bit for each tile of an endless plane, 64 to a word, so that a whole row of a room is tested at once. */
public final class BitPlane {
    private static final int SHIFT = 6;

    /** The stored part: its first word and row, and how many of each. */
    private int firstWord;

    private int firstRow;
    private int words;
    private int rows;
    private long[] bits;
    /** No bit has been set outside these rows, so a long look north or south need not go further. */
    private int topUsed = Integer.MAX_VALUE;

    private int bottomUsed = Integer.MIN_VALUE;

    /** Receives the tiles from {@code x0} up to {@code x1} in a row. */
    public interface RunAction {
        void accept(int x0, int x1, int y);
    }

    /** An empty plane, with room for a rectangle. It grows when a bit is set outside that. */
    public BitPlane(Rect room) {
        firstWord = room.x0() >> SHIFT;
        firstRow = room.y0();
        words = ((room.x1() - 1) >> SHIFT) - firstWord + 1;
        rows = room.height();
        bits = new long[words * rows];
    }

    public boolean get(int x, int y) {
        return (word(x, y) & 1) != 0;
    }

    /** The 64 bits from {@code x} eastward, lowest first. */
    public long word(int x, int y) {
        int row = y - firstRow;
        int word = (x >> SHIFT) - firstWord;
        if (row < 0 || row >= rows || word < -1 || word >= words) {
            return 0;
        }
        long low = word < 0 ? 0 : bits[row * words + word];
        long high = word + 1 == words ? 0 : bits[row * words + word + 1];
        // Two shifts, as one of 64 would do nothing.
        return (low >>> x) | (high << 1 << ~x);
    }

    public void set(int x, int y, boolean value) {
        fill(Rect.sized(x, y, 1, 1), value);
    }

    public void fill(Rect area, boolean value) {
        if (area.isEmpty()) {
            return;
        }
        makeRoom(area);
        for (int word = area.x0() >> SHIFT; word <= (area.x1() - 1) >> SHIFT; word++) {
            long mask = mask(area, word);
            int index = (area.y0() - firstRow) * words + word - firstWord;
            for (int y = area.y0(); y < area.y1(); y++, index += words) {
                bits[index] = value ? bits[index] | mask : bits[index] & ~mask;
            }
        }
    }

    public boolean isClear(Rect area) {
        return count(area, 1) == 0;
    }

    /** How many bits are set in an area. Counting may stop once there are {@code enough}. */
    public int count(Rect area, int enough) {
        int count = 0;
        int top = Math.max(area.y0(), topUsed);
        int bottom = Math.min(area.y1(), bottomUsed);
        int last = Math.min((area.x1() - 1) >> SHIFT, firstWord + words - 1);
        for (int word = Math.max(area.x0() >> SHIFT, firstWord); word <= last && top < bottom; word++) {
            long mask = mask(area, word);
            int index = (top - firstRow) * words + word - firstWord;
            for (int y = top; y < bottom; y++, index += words) {
                if ((bits[index] & mask) != 0) {
                    count += Long.bitCount(bits[index] & mask);
                    if (count >= enough) {
                        return count;
                    }
                }
            }
        }
        return count;
    }

    /** Whether any bit is set both here and in another plane that is moved east and south. */
    public boolean meets(BitPlane other, int east, int south) {
        for (int word = 0; word < other.words; word++) {
            int x = ((other.firstWord + word) << SHIFT) + east;
            for (int row = 0; row < other.rows; row++) {
                if ((word(x, other.firstRow + row + south) & other.bits[row * other.words + word]) != 0) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Flips the bits that are set in another plane, moved east and south. */
    public void toggle(BitPlane other, int east, int south) {
        int west = (other.firstWord << SHIFT) + east;
        makeRoom(Rect.sized(west, other.firstRow + south, (other.words + 1) << SHIFT, other.rows));
        for (int row = 0; row < other.rows; row++) {
            int index = (other.firstRow + row + south - firstRow) * words + (west >> SHIFT) - firstWord;
            for (int word = 0; word < other.words; word++) {
                long moved = other.bits[row * other.words + word];
                bits[index + word] ^= moved << west;
                bits[index + word + 1] ^= moved >>> 1 >>> ~west;
            }
        }
    }

    /** These bits and their eight neighbours, as far as they lie in the stored part. */
    public BitPlane dilated() {
        BitPlane wider = new BitPlane(Rect.sized(firstWord << SHIFT, firstRow, words << SHIFT, rows));
        wider.topUsed = firstRow;
        wider.bottomUsed = firstRow + rows;
        for (int row = 0, index = 0; row < rows; row++) {
            for (int word = 0; word < words; word++, index++) {
                long spread = bits[index] | bits[index] << 1 | bits[index] >>> 1;
                spread |= (word > 0 ? bits[index - 1] >>> 63 : 0) | (word + 1 < words ? bits[index + 1] << 63 : 0);
                wider.bits[index] |= spread;
                wider.bits[row > 0 ? index - words : index] |= spread;
                wider.bits[row + 1 < rows ? index + words : index] |= spread;
            }
        }
        return wider;
    }

    /** Gives each run of set bits, from north to south. A long run may come in several parts. */
    public void forEachRun(RunAction action) {
        for (int row = 0, index = 0; row < rows; row++) {
            for (int word = 0; word < words; word++, index++) {
                for (long left = bits[index]; left != 0; left &= left + Long.lowestOneBit(left)) {
                    int start = Long.numberOfTrailingZeros(left);
                    int x = ((firstWord + word) << SHIFT) + start;
                    action.accept(x, x + Long.numberOfTrailingZeros(~(left >>> start)), firstRow + row);
                }
            }
        }
    }

    /** The bits of one word of a row that lie within an area's columns. */
    private static long mask(Rect area, int word) {
        long fromWest = area.x0() >> SHIFT == word ? -1L << area.x0() : -1L;
        return (area.x1() - 1) >> SHIFT == word ? fromWest & (-1L >>> -area.x1()) : fromWest;
    }

    private void makeRoom(Rect area) {
        topUsed = Math.min(topUsed, area.y0());
        bottomUsed = Math.max(bottomUsed, area.y1());
        int west = area.x0() >> SHIFT;
        int east = ((area.x1() - 1) >> SHIFT) + 1;
        if (west >= firstWord && east <= firstWord + words && area.y0() >= firstRow && area.y1() <= firstRow + rows) {
            return;
        }
        // Half as much again on each side that is too near, so that growing costs little in all.
        int newFirstWord = west < firstWord ? west - words / 2 : firstWord;
        int newWords = (east > firstWord + words ? east + words / 2 : firstWord + words) - newFirstWord;
        int newFirstRow = area.y0() < firstRow ? area.y0() - rows / 2 : firstRow;
        int newRows = (area.y1() > firstRow + rows ? area.y1() + rows / 2 : firstRow + rows) - newFirstRow;
        long[] larger = new long[Math.multiplyExact(newWords, newRows)];
        for (int row = 0; row < rows; row++) {
            int target = (row + firstRow - newFirstRow) * newWords + firstWord - newFirstWord;
            System.arraycopy(bits, row * words, larger, target, words);
        }
        firstWord = newFirstWord;
        firstRow = newFirstRow;
        words = newWords;
        rows = newRows;
        bits = larger;
    }
}
