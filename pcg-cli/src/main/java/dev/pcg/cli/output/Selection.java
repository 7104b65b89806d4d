package dev.pcg.cli.output;

import dev.pcg.Recipe;
import dev.pcg.Seed;
import dev.pcg.batch.SeedRange;
import dev.pcg.cli.command.Arguments;
import dev.pcg.data.BadInputException;
import dev.pcg.data.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Model.CommandSpec;

/** Which results a command line asks for: one seed or a range, and for each, one place of its sequence or a range. */
public final class Selection {
    private static final String SEED = "{seed}";
    private static final String NTH = "{nth}";

    private final Recipe<?> recipe;
    private final Optional<SeedRange> seeds;
    private final SeedRange places;
    private final boolean isBatch;

    private Selection(Recipe<?> recipe, Optional<SeedRange> seeds, SeedRange places, boolean isBatch) {
        this.recipe = recipe;
        this.seeds = seeds;
        this.places = places;
        this.isBatch = isBatch;
    }

    public static void addOptionsTo(CommandSpec spec) {
        spec.addOption(Arguments.option("--seed", "S", "Any text or number; with none, one is drawn and shown")
                .build());
        spec.addOption(
                Arguments.option("--seeds", "A..B", "Every seed from A to B").build());
        spec.addOption(Arguments.option(
                        "--nth", "N", "A place in the endless sequence that the seed starts, from 0; or a range A..B")
                .build());
    }

    public static Selection of(Recipe<?> recipe, Arguments arguments) {
        if (arguments.has("--seed") && arguments.has("--seeds")) {
            throw new BadInputException("give --seed or --seeds, not both");
        }
        Optional<SeedRange> seeds = arguments.get("--seeds", SeedRange::parse);
        SeedRange places =
                arguments.get("--nth", text -> checked(SeedRange.parse(text))).orElse(new SeedRange(0, 0));
        if (seeds.isPresent() && seeds.get().count() > Long.MAX_VALUE / places.count()) {
            throw new BadInputException("--seeds and --nth ask for over " + Long.MAX_VALUE + " results; split them");
        }
        // A range of one is a batch too, so that a script gets lines whatever the length of its range.
        boolean isBatch =
                seeds.isPresent() || arguments.text("--nth").orElse("").contains("..");
        return new Selection(recipe, seeds, places, isBatch);
    }

    /** Just one place in the sequence of a recipe's seed. */
    public static Selection of(Recipe<?> recipe, long place) {
        return new Selection(recipe, Optional.empty(), checked(new SeedRange(place, place)), false);
    }

    private static SeedRange checked(SeedRange places) {
        if (places.first() < 0) {
            throw new BadInputException("a sequence starts at 0, and has no place " + places.first());
        }
        return places;
    }

    public long count() {
        return seedCount() * places.count();
    }

    public boolean isBatch() {
        return isBatch;
    }

    /** All the places of the first seed come first. */
    public Recipe<?> recipeAt(long index) {
        return recipe.withSeed(seedAt(index)).nth(placeAt(index));
    }

    /** A name with the seed as it was typed, and the place. Whatever its text, a seed stays within one name. */
    public String fill(String name, long index) {
        return name.replace(NTH, Long.toString(placeAt(index)))
                .replace(SEED, Names.escape(seedAt(index).toString(), Selection::isPlain));
    }

    /** What a name needs so that each result gets its own. */
    List<String> placeholders() {
        List<String> needed = new ArrayList<>();
        if (seedCount() > 1) {
            needed.add(SEED);
        }
        if (places.count() > 1) {
            needed.add(NTH);
        }
        return needed;
    }

    /** Whether a name changes from some result to another. */
    boolean varies(String name) {
        return placeholders().stream().anyMatch(name::contains);
    }

    /** Words that tell which result a name is for, where it has a placeholder. */
    String describe(String name, long index) {
        return (name.contains(SEED) ? " for seed " + seedAt(index) : "")
                + (name.contains(NTH) ? " at place " + placeAt(index) : "");
    }

    /** The count as messages give it. */
    String amount() {
        return count() + (places.count() > 1 ? " results" : " seeds");
    }

    private long seedCount() {
        return seeds.isPresent() ? seeds.get().count() : 1;
    }

    private Seed seedAt(long index) {
        return seeds.isPresent() ? Seed.of(seeds.get().first() + index / places.count()) : recipe.seed();
    }

    private long placeAt(long index) {
        return places.first() + index % places.count();
    }

    private static boolean isPlain(int letter) {
        return Character.isLetterOrDigit(letter) || letter == '-' || letter == '_';
    }
}
