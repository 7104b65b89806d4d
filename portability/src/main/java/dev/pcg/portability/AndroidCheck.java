package dev.pcg.portability;

import com.android.tools.r8.CompilationFailedException;
import dev.pcg.portability.AndroidApi.Gap;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Dexes the library and its dependencies, and fails on whatever is left that Android 8 lacks. */
final class AndroidCheck {
    /** {@link TooNew} is dexed along, so that each run shows that the check still sees these. */
    private static final Set<Gap> PLANTED = Set.of(
            new Gap(TooNew.class.getName(), "java/util/HexFormat.of()Ljava/util/HexFormat;"),
            new Gap(TooNew.class.getName(), "java/util/stream/Stream.toList()Ljava/util/List;"));

    private AndroidCheck() {}

    /** Takes the API's signatures, the list of exempt classes, and then the jars and the class file of {@link TooNew}. */
    public static void main(String[] args) throws IOException, CompilationFailedException {
        AndroidApi api = new AndroidApi(
                Path.of(args[0]), Stream.of(args).skip(2).map(Path::of).toList());
        Set<Gap> gaps = api.gaps();
        List<String> faults = new ArrayList<>();
        for (Gap planted : PLANTED) {
            if (!gaps.remove(planted)) {
                faults.add("the check has missed that " + planted);
            }
        }
        for (String line : Files.readAllLines(Path.of(args[1]))) {
            if (!line.isBlank()
                    && !line.startsWith("#")
                    && !gaps.removeIf(gap -> gap.user().matches(line))) {
                faults.add("the exemption " + line + " is no longer needed");
            }
        }
        gaps.forEach(gap -> faults.add(gap.toString()));
        faults.forEach(System.out::println);
        System.out.println(
                "Android: " + faults.size() + " faults in " + api.classCount() + " classes at API " + AndroidApi.LEVEL);
        System.exit(faults.isEmpty() ? 0 : 1);
    }
}
