package dev.pcg.cli.report;

import dev.pcg.batch.Histogram;
import dev.pcg.cli.output.Outputs;
import dev.pcg.data.BadInputException;
import dev.pcg.io.StagedFiles;
import dev.pcg.preview.BarChart;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Histograms as pictures and as text. */
public final class Charts {
    private Charts() {}

    public static boolean isChart(Path file) {
        return Outputs.hasExtension(file, "png") || Outputs.hasExtension(file, "svg");
    }

    public static Path checked(String option, String name, List<Path> inputs) {
        Path file = Outputs.spareInputs(Path.of(name), inputs);
        if (!isChart(file)) {
            throw new BadInputException(option + " " + name + ": a chart is a .png or .svg file");
        }
        StagedFiles.checkWritable(file);
        return file;
    }

    public static void write(BarChart chart, List<Path> names, StagedFiles files) throws IOException {
        for (Path file : names) {
            if (Outputs.hasExtension(file, "png")) {
                chart.writePng(files.create(file));
            } else {
                chart.writeSvg(files.create(file));
            }
        }
    }

    public static String text(String title, List<Histogram> histograms, long total) {
        return title + "\n\n"
                + histograms.stream()
                        .map(each -> Bars.of(each.title(), shares(each, total), label -> ""))
                        .collect(Collectors.joining());
    }

    public static Map<String, Double> shares(Histogram histogram, long total) {
        Map<String, Double> shares = new LinkedHashMap<>();
        histogram.counts().forEach((label, count) -> shares.put(label, (double) count / total));
        return shares;
    }
}
