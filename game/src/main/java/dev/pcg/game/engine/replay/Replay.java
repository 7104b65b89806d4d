package dev.pcg.game.engine.replay;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pcg.Catalog;
import dev.pcg.Recipe;
import dev.pcg.data.BadInputException;
import dev.pcg.data.DataNode;
import dev.pcg.game.engine.sim.Channel;
import dev.pcg.game.engine.sim.CoreEvent;
import dev.pcg.game.engine.sim.Mode;
import dev.pcg.game.engine.sim.Outcome;
import dev.pcg.game.engine.sim.Setup;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.game.engine.sim.StagePlan;
import dev.pcg.io.DataFiles;
import dev.pcg.io.RecipeFile;
import dev.pcg.level.grid.Grid;
import dev.pcg.level.grid.GridLevel;
import dev.pcg.level.theme.Theme;
import dev.pcg.level.tunnel.TunnelLevel;
import dev.pcg.level.tunnel.Tunnels;
import dev.pcg.param.IntType;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** A recorded run. A file that was cut short or damaged gives all that it holds up to there. */
public final class Replay {
    static final String SIGNATURE = "Ascent replay\n";
    static final int FORMAT = 2;
    static final int MOST_MODELS = 256;

    /** Some ticks of one stage, from just after the first. */
    record Block(int startTick, ReplayChunk stage, ReplayChunk commands, ReplayChunk track) {
        int endTick() {
            return commands.endTick();
        }
    }

    private enum Condition {
        WHOLE,
        CUT_SHORT,
        DAMAGED
    }

    final List<Block> blocks = new ArrayList<>();
    final int channels;
    final Legend legend;

    private final Path file;
    private final Setup setup;
    private final long rules;
    private final Condition condition;

    /** Reads a file's contents. Messages name it by the path. */
    public Replay(Path file, ByteBuffer contents) {
        this(file, contents, true);
    }

    private Replay(Path file, ByteBuffer contents, boolean checksChunks) {
        this.file = file;
        int compared = Math.min(contents.remaining(), SIGNATURE.length());
        if (!contents.slice(0, compared).equals(UTF_8.encode(SIGNATURE.substring(0, compared)))) {
            throw new BadInputException(file + " is not an Ascent replay");
        }
        ChunkReader chunks = new ChunkReader(contents.position(compared), checksChunks);
        DataNode header = json(readHeader(chunks));
        header.requireFormat(FORMAT);
        setup = Setup.read(header);
        rules = header.required("rules").integer();
        channels = hasTodaysRules() ? new IntType(0, Channel.ALL.size()).load(header.required("channels")) : 0;
        legend = Legend.read(header, setup.mode().protocol());
        condition = readBlocks(chunks);
        if (blocks.isEmpty()) {
            throw empty();
        }
    }

    public static Replay open(Path file) {
        return open(file, true);
    }

    /** Opens it quickly however long it is, as it looks for no damage within its chunks. */
    static Replay skim(Path file) {
        return open(file, false);
    }

    private static Replay open(Path file, boolean checksChunks) {
        if (!Files.isRegularFile(file)) {
            throw new BadInputException(file + (Files.exists(file) ? " is not a file" : ": no such file"));
        }
        try (FileChannel channel = FileChannel.open(file)) {
            if (channel.size() > Integer.MAX_VALUE) {
                throw new BadInputException(file + " is larger than the 2 GB that a replay may be");
            }
            return new Replay(file, channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size()), checksChunks);
        } catch (IOException fault) {
            throw new BadInputException(file + " cannot be read: " + fault, fault);
        }
    }

    /** Whether a file starts as a replay does, whatever follows. */
    public static boolean isReplay(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return Arrays.equals(SIGNATURE.getBytes(UTF_8), in.readNBytes(SIGNATURE.length()));
        }
    }

    public Setup setup() {
        return setup;
    }

    public int ticks() {
        return blocks.isEmpty() ? 0 : blocks.get(blocks.size() - 1).endTick();
    }

    /** What to tell the user if some of the file could not be used. */
    public Optional<String> notice() {
        return condition == Condition.WHOLE
                ? Optional.empty()
                : Optional.of(describeCondition() + "; it plays up to there");
    }

    /** Lets through a file that is only cut short, as all that a crash leaves is sound. */
    public void requireUndamaged() {
        if (condition == Condition.DAMAGED) {
            throw new BadInputException(describeCondition() + "; it can still be watched up to there");
        }
    }

    /** If not, its commands would play out differently, and only its track is of use. */
    boolean hasTodaysRules() {
        return rules == Mode.RULES_REVISION;
    }

    String describeDifference(int tick) {
        return hasTodaysRules()
                ? "the replay first differs from its recording at tick " + tick
                : "the replay was made with revision " + rules + " of the rules";
    }

    StagePlan plan(ReplayChunk stage) {
        DataNode node = json(stage);
        List<DataNode> models = node.required("models").items();
        if (models.isEmpty() || models.size() > MOST_MODELS) {
            throw damaged();
        }
        Catalog catalog = Catalog.load();
        return new StagePlan(
                (int) node.required("number").integer(),
                themed(recipe(node.required("setting"), catalog)),
                models.stream().<Recipe<?>>map(model -> recipe(model, catalog)).toList());
    }

    void upgrade(Snapshot frame) {
        if (!hasTodaysRules() && setup.mode().guest() == null) {
            frame.endWith(CoreEvent.PLAYER_DESTROYED, Outcome.LOST);
        }
        for (Mode mode = setup.mode(); mode != null && !hasTodaysRules(); mode = mode.guest()) {
            mode.upgrade(frame, rules);
        }
    }

    static BadInputException damaged() {
        return new BadInputException("the replay is damaged");
    }

    /** The first release dressed its plain levels itself. A theme leaves their layouts as they were. */
    private Recipe<?> themed(Recipe<?> setting) {
        if (rules == 1 && setting.generator().type() == TunnelLevel.class) {
            return setting.as(TunnelLevel.class).with(Tunnels.THEME, Theme.named("mine"));
        }
        if (rules == 1 && setting.generator().type() == GridLevel.class) {
            return setting.as(GridLevel.class).with(Grid.THEME, Theme.named("station"));
        }
        return setting;
    }

    private String describeCondition() {
        return file + (condition == Condition.DAMAGED ? " is damaged" : " is cut short") + " after tick " + ticks();
    }

    private ReplayChunk readHeader(ChunkReader chunks) {
        try {
            return chunks.next()
                    .filter(chunk -> chunk.kind() == ReplayChunk.Kind.HEADER && chunk.endTick() == 0)
                    .orElseThrow(Replay::damaged);
        } catch (BadInputException damaged) {
            throw empty();
        }
    }

    private Condition readBlocks(ChunkReader chunks) {
        try {
            ReplayChunk stage = null;
            while (chunks.hasMore()) {
                ReplayChunk commands = chunks.next().orElse(null);
                if (commands != null && commands.kind() == ReplayChunk.Kind.STAGE) {
                    ChunkReader.require(commands.endTick() == ticks());
                    stage = commands;
                    commands = chunks.next().orElse(null);
                }
                if (commands == null) {
                    return Condition.CUT_SHORT;
                }
                if (stage == null || commands.kind() != ReplayChunk.Kind.COMMANDS || commands.endTick() <= ticks()) {
                    return Condition.DAMAGED;
                }
                ReplayChunk track = chunks.next().orElse(null);
                if (track == null) {
                    return Condition.CUT_SHORT;
                }
                ChunkReader.require(track.kind() == ReplayChunk.Kind.TRACK && track.endTick() == commands.endTick());
                blocks.add(new Block(ticks(), stage, commands, track));
            }
            return Condition.WHOLE;
        } catch (BadInputException damaged) {
            return Condition.DAMAGED;
        }
    }

    private Recipe<?> recipe(DataNode node, Catalog catalog) {
        Recipe<?> recipe = RecipeFile.read(file, node, catalog).recipe();
        recipe.checkMeshBudget();
        return recipe;
    }

    private DataNode json(ReplayChunk chunk) {
        return DataFiles.readJson(new ByteArrayInputStream(chunk.unpack()), file.toString());
    }

    private BadInputException empty() {
        return new BadInputException(file + " is cut short or damaged before its first tick");
    }
}
