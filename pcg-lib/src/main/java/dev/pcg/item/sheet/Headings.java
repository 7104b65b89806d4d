package dev.pcg.item.sheet;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.data.BadInputException;
import dev.pcg.data.Names;
import dev.pcg.item.sheet.Column.Family;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Understands the headings of one sheet, and words them. */
record Headings(EntrySheet section, Vocabulary known) {
    enum End {
        BOTH,
        MIN,
        MAX
    }

    /**
     * What a heading means.
     *
     * @param slot which of its row's modifiers it belongs to, as in "stat 2"
     */
    record Meaning(Column column, End end, int slot) {
        Meaning(Column column) {
            this(column, End.BOTH, 1);
        }
    }

    private static final Pattern END_FIRST = Pattern.compile("(?i)(min|max)(?:imum)?[ _.-]*+(.*)");
    private static final Pattern END_LAST = Pattern.compile("(?i)(.+?)[ _-]?(min|max)(?:imum)?");
    private static final Pattern GROWTH = Pattern.compile("(?i)(.+?)[ _-]?(?:per[ _-]?|/ ?)(?:level|lvl)");
    private static final Pattern SLOT = Pattern.compile("(.+?)[ _-]?([0-9]{1,2})");
    private static final Pattern BOOST = Pattern.compile("(?i)(.+?)[ _-]?boost|boost[ _-]?(.+)");
    private static final Pattern IMPLICIT = Pattern.compile("(?i)implicit[ _-]?(.*)");
    private static final int LONGEST = 200;

    /**
     * A heading that names nothing else is a field of the user's own, where the sheet has those.
     *
     * @param others the squeezed headings of the whole sheet
     * @param holdsNumbers whether all its cells are numbers
     */
    Meaning read(String heading, Set<String> others, boolean holdsNumbers) {
        if (heading.length() > LONGEST) {
            throw new BadInputException("a heading may have " + LONGEST + " characters");
        }
        Optional<Meaning> found = find(heading, others, 0);
        if (found.isPresent()) {
            return found.get();
        }
        List<String> usual = new ArrayList<>(section.columns().stream()
                .map(column -> Names.spaced(column.key()))
                .collect(toReadOnlyList()));
        usual.addAll(has(Family.STAT) ? known.stats.ids() : List.of());
        usual.addAll(has(Family.TIER) ? known.rarities.ids() : List.of());
        if (!has(Family.FIELD)) {
            throw new BadInputException(
                    Names.unknown("column", heading, usual) + " (to have it ignored, put # before it)");
        }
        for (String other : usual) {
            if (Names.areAlike(CellText.squeezed(heading), CellText.squeezed(other))) {
                throw new BadInputException("did you mean " + Names.quote(other)
                        + "? If it is a field of your own, head it \"field: " + heading + "\"");
            }
        }
        if (has(Family.STAT) && holdsNumbers && !known.declaresStats()) {
            throw new BadInputException(
                    "this could be a stat or a field of your own; list your stats in a sheet named stats,"
                            + " or head it \"stat: " + heading + "\" or \"field: " + heading + "\"");
        }
        return new Meaning(Family.FIELD.named(CellText.camel(heading)));
    }

    /** The plainest heading that is read as a column. */
    String write(Column column) {
        String spaced = Names.spaced(column.key());
        Optional<Family> family =
                section.families().stream().filter(each -> each.has(column)).findFirst();
        if (family.isEmpty()) {
            return has(Family.STAT) && column.ofChild() ? "implicit " + spaced : spaced;
        }
        String prefix = family.get().prefix;
        String plain = family.get() == Family.GROWTH || family.get() == Family.BOOST ? spaced + " " + prefix : spaced;
        return Stream.of(plain, prefix + ": " + spaced)
                .filter(heading ->
                        Character.isLetter(heading.isEmpty() ? ' ' : heading.charAt(0)) && means(heading, column))
                .findFirst()
                .orElse(prefix + ": \"" + column.key() + "\"");
    }

    private boolean means(String heading, Column column) {
        try {
            return read(heading, Set.of(), true).equals(new Meaning(column));
        } catch (BadInputException unclear) {
            return false;
        }
    }

    private Optional<Meaning> find(String heading, Set<String> others, int depth) {
        return depth > 3
                ? Optional.empty()
                : outright(heading)
                        .or(() -> simple(heading, others))
                        .map(Meaning::new)
                        .or(() -> compound(heading, rest -> find(rest, others, depth + 1)));
    }

    /** "field: price", or with quotes for a name that is to be kept letter for letter. */
    private Optional<Column> outright(String heading) {
        int colon = heading.indexOf(':');
        String prefix = CellText.squeezed(heading.substring(0, Math.max(0, colon)));
        String name = heading.substring(colon + 1).strip();
        return section.families().stream()
                .filter(family -> CellText.squeezed(family.prefix).equals(prefix))
                .findFirst()
                .map(family -> family.named(
                        name.length() > 1 && name.startsWith("\"") && name.endsWith("\"")
                                ? name.substring(1, name.length() - 1)
                                : namesOf(family).find(name).orElse(CellText.camel(name))));
    }

    private Optional<Column> simple(String heading, Set<String> others) {
        String squeezed = CellText.squeezed(heading);
        Optional<Column> synonym =
                section.synonym(squeezed).filter(column -> !others.contains(CellText.squeezed(column.key())));
        Optional<Column> named = Stream.of(Family.STAT, Family.TIER, Family.PARAM)
                .filter(this::has)
                .flatMap(family -> namesOf(family).find(heading).map(family::named).stream())
                .findFirst();
        if (section.column(squeezed).isEmpty()
                && synonym.isPresent()
                && named.filter(Family.PARAM::has).isPresent()) {
            throw new BadInputException("this could be two things; head it \""
                    + Names.spaced(synonym.get().key()) + "\" or \"param: " + heading + "\"");
        }
        return section.column(squeezed).or(() -> named).or(() -> synonym);
    }

    private Optional<Meaning> compound(String heading, Function<String, Optional<Meaning>> inner) {
        return match(IMPLICIT, heading)
                .filter(parts -> has(Family.STAT))
                .flatMap(parts ->
                        parts.group(1).isEmpty() ? Optional.of(new Meaning(Column.STAT)) : inner.apply(parts.group(1)))
                .or(() -> match(SLOT, heading)
                        .filter(parts -> has(Family.TIER))
                        .flatMap(parts -> inner.apply(parts.group(1))
                                .filter(rest -> rest.column.ofChild())
                                .map(rest -> new Meaning(rest.column, rest.end, Integer.parseInt(parts.group(2))))))
                .or(() -> match(END_FIRST, heading).flatMap(parts -> end(parts.group(1), parts.group(2), inner)))
                .or(() -> match(END_LAST, heading).flatMap(parts -> end(parts.group(2), parts.group(1), inner)))
                .or(() -> match(GROWTH, heading)
                        .filter(parts -> has(Family.GROWTH))
                        .map(parts -> new Meaning(Family.GROWTH.named(
                                known.stats.find(parts.group(1)).orElse(CellText.camel(parts.group(1)))))))
                .or(() -> match(BOOST, heading)
                        .filter(parts -> has(Family.BOOST))
                        .flatMap(parts ->
                                known.rarities.find(Objects.requireNonNullElse(parts.group(1), parts.group(2))))
                        .map(rarity -> new Meaning(Family.BOOST.named(rarity))));
    }

    /** "min" alone is of the modifier's range, or of the entry's count. */
    private Optional<Meaning> end(String word, String of, Function<String, Optional<Meaning>> inner) {
        return inner.apply(of.isEmpty() ? has(Family.TIER) ? "range" : "count" : of)
                .filter(rest -> rest.column.form().isRange() && rest.end == End.BOTH)
                .map(rest -> new Meaning(rest.column, word.equalsIgnoreCase("min") ? End.MIN : End.MAX, rest.slot));
    }

    private Vocabulary.Known namesOf(Family family) {
        return switch (family) {
            case STAT, GROWTH -> known.stats;
            case TIER, BOOST -> known.rarities;
            case PARAM -> known.shownParams;
            case FIELD -> new Vocabulary.Known();
        };
    }

    private boolean has(Family family) {
        return section.families().contains(family);
    }

    private static Optional<Matcher> match(Pattern pattern, String heading) {
        return Optional.of(pattern.matcher(heading)).filter(Matcher::matches);
    }
}
