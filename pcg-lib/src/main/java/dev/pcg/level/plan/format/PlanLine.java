package dev.pcg.level.plan.format;

import dev.pcg.data.BadInputException;
import dev.pcg.data.Names;
import dev.pcg.level.LinkKind;
import dev.pcg.level.Room;
import dev.pcg.level.plan.Link;
import dev.pcg.level.plan.Occurrence;
import dev.pcg.level.plan.Plan;
import dev.pcg.level.plan.PlanBuilder;
import dev.pcg.level.plan.PlanRoom;
import dev.pcg.param.IntRange;
import dev.pcg.param.NumberType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The one-line form of a plan with no loops. Its signs mean nothing to bash, cmd.exe or PowerShell within double quotes.
 *
 * <pre>
 * chain = room { "," room }
 * room  = { "~" | "[" KEY "]" } ROLE { "x" COUNT | "?" [ CHANCE ] | "+" KEY | "safe" | "(" chain ")" }
 * </pre>
 */
public final class PlanLine {
    /** Stands for no role. */
    private static final String ANY_ROLE = "room";

    private static final double USUAL_CHANCE = 0.5;
    private static final int DEEPEST_NESTING = 16;
    private static final int LONGEST = 100_000;

    private static final String NAME = "([\\p{L}\\p{N}_][\\p{L}\\p{M}\\p{N}_-]*+)";
    private static final Pattern ROLE = token(NAME);
    private static final Pattern SECRET = token("~");
    private static final Pattern LOCK = token("\\[ *+" + NAME + " *+\\]");
    private static final Pattern REPEAT = token("[xX\u00D7*] *+([0-9]++(?: *+[.][.] *+[0-9]++)?)");
    private static final Pattern CHANCE = token("[?]([0-9.]*+)");
    private static final Pattern HOLDS = token("[+] *+" + NAME);
    private static final Pattern SAFE = token("(?i)safe\\b");
    private static final Pattern OPEN = token("[(]");
    private static final Pattern CLOSE = token("[)]");
    private static final Pattern COMMA = token(",");

    private static final Pattern FILE_SIGN = Pattern.compile("[/\\\\]|[.]\\p{Alpha}\\w*+$");
    private static final Pattern LINE_SIGN = Pattern.compile("[,(\\[+?*\u00D7]| [xX] ?[0-9]|>|^~");

    private final String line;
    private final Matcher matcher;
    private final List<PlanRoom> rooms = new ArrayList<>();
    private final List<Link> links = new ArrayList<>();
    private final Set<String> ids = new HashSet<>();
    private int at;

    private PlanLine(String line) {
        this.line = line;
        matcher = ROLE.matcher(line);
    }

    /** A file's name has an extension or a folder, or else none of a line's signs. */
    public static boolean looksLikeOne(String text) {
        return !FILE_SIGN.matcher(text.strip()).find()
                && LINE_SIGN.matcher(text).find();
    }

    /** Adds an entrance before the chain and an exit after it, unless it has them. */
    public static Plan parse(String text) {
        PlanRules.requireAtMost(LONGEST, text.length(), "characters in a line");
        PlanLine parser = new PlanLine(Names.plain(text).replaceAll("\\s", " "));
        String last = parser.chain(parser.add(Room.ENTRANCE), 0);
        if (parser.at < parser.line.length()) {
            throw parser.expected("a comma, x3, ?, +KEY, safe or (");
        }
        if (!parser.ids.contains(Room.EXIT)) {
            parser.links.add(Link.of(last, parser.add(Room.EXIT)));
        }
        PlanBuilder plan = Plan.builder();
        parser.rooms.forEach(plan::room);
        parser.links.forEach(plan::link);
        return plan.build();
    }

    /** Returns the id of its last room. */
    private String chain(String start, int depth) {
        PlanRules.requireAtMost(DEEPEST_NESTING, depth, "brackets within each other");
        String last = start;
        do {
            last = room(last, depth);
        } while (take(COMMA));
        return last;
    }

    private String room(String previous, int depth) {
        boolean isFirst = at == 0;
        boolean isSecret = take(SECRET);
        String key = take(LOCK) ? matcher.group(1) : null;
        isSecret = isSecret || take(SECRET);
        if (!take(ROLE)) {
            throw expected("a room's role");
        }
        String word = matcher.group(1);
        String role = Stream.of(Room.ENTRANCE, Room.EXIT, ANY_ROLE)
                .filter(word::equalsIgnoreCase)
                .findFirst()
                .orElse(word);
        String id = previous;
        if (!isFirst || !role.equals(Room.ENTRANCE) || isSecret || key != null) {
            id = add(role);
            links.add(Link.of(previous, id).withKey(key).withKind(isSecret ? LinkKind.SECRET : LinkKind.DOOR));
        }
        int number = rooms.size() - 1;
        rooms.set(number, withDetails(rooms.get(number), depth));
        return id;
    }

    private PlanRoom withDetails(PlanRoom plain, int depth) {
        PlanRoom room = plain;
        while (true) {
            if (take(REPEAT)) {
                IntRange repeat = Occurrence.COUNT.parse(matcher.group(1));
                room = room.withRepeat(repeat.min(), repeat.max());
            } else if (take(CHANCE)) {
                room = room.withChance(
                        matcher.group(1).isEmpty() ? USUAL_CHANCE : NumberType.FRACTION.parse(matcher.group(1)));
            } else if (take(HOLDS)) {
                room = room.withHolds(Stream.concat(room.holds().stream(), Stream.of(matcher.group(1)))
                        .toArray(String[]::new));
            } else if (take(SAFE)) {
                room = room.withSafe(true);
            } else if (take(OPEN)) {
                chain(room.id(), depth + 1);
                if (!take(CLOSE)) {
                    throw expected("a comma or )");
                }
            } else {
                return room;
            }
        }
    }

    /** A room's id is its role, with a number from the second on. */
    private String add(String role) {
        PlanRules.requireAtMost(Plan.MOST_ROOMS, rooms.size() + 1L, "rooms");
        String id = role;
        for (int number = 2; !ids.add(id); number++) {
            id = role + number;
        }
        rooms.add(PlanRoom.of(id).withRole(role.equals(ANY_ROLE) ? null : role));
        return id;
    }

    private boolean take(Pattern token) {
        boolean isThere = matcher.usePattern(token).region(at, line.length()).lookingAt();
        at = isThere ? matcher.end() : at;
        return isThere;
    }

    private BadInputException expected(String wanted) {
        String rest = line.substring(at).strip();
        return new BadInputException("expected " + wanted
                + (rest.isEmpty()
                        ? " at the end of the line"
                        : " at column " + (line.length() - rest.length() + 1) + ", found " + Names.quote(rest)));
    }

    private static Pattern token(String syntax) {
        return Pattern.compile(" *+" + syntax);
    }
}
