package dev.pcg.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The tables of whole jobs in Java. */
final class JobTables {
    private static final double MOST_GROWTH = 12;
    private static final double LEVEL_SPEED_GOAL = 2;
    private static final double LEVEL_ALLOCATION_GOAL = 4;
    private static final double PICTURE_GOAL = 3;
    private static final double TEXTURED_GOAL_NANOS = 1e9;
    private static final String ONE_CORE = "-Djava.util.concurrent.ForkJoinPool.common.parallelism=0";

    /** A job with N for its size, and three sizes of which each is ten times the work of the last. */
    private record Series(String job, int small, int medium, int large) {
        List<String> jobs(Pace pace) {
            // The smallest comes again at the end, so that it is not the only one to be timed while Java still
            // compiles.
            List<Integer> sizes =
                    pace == Pace.TRIAL ? List.of(small, small, small, small) : List.of(small, large, medium, small);
            return sizes.stream().map(size -> job.replace("N", size.toString())).toList();
        }
    }

    private static final List<Series> SERIES = List.of(
            new Series("tunnels rooms=N", 100, 1000, 10_000),
            new Series("grid width=N height=N", 101, 320, 1012),
            new Series("grid width=N height=N .tmx", 32, 101, 320),
            new Series("dungeon rooms=N", 20, 200, 2000),
            new Series("dungeon rooms=N .json .tmx", 20, 200, 2000),
            new Series("dungeon rooms=N floors=3 theme=plain .glb", 20, 200, 2000),
            new Series("dungeon rooms=N kit=samples/kits/keep/kit.json .glb", 10, 100, 1000),
            new Series("cave rooms=N .json", 10, 100, 1000),
            new Series("planet resolution=N texture-size=0 .glb", 64, 202, 640),
            new Series("asteroid resolution=N .obj", 32, 101, 320),
            new Series("system belts=1 asteroids=N .json", 1000, 10_000, 100_000),
            new Series("galaxy systems=N .json", 10, 100, 1000));

    /** Those in one list share a JVM. */
    private static final List<List<String>> LEVELS = List.of(
            List.of("tunnels rooms=10000 .json .obj", "tunnels rooms=100 .json .obj"),
            List.of("grid width=1012 height=1012 .json .obj", "grid width=101 height=101 .json .obj"));

    private static final List<List<String>> PICTURES = List.of(
            List.of("tunnels .png", "grid .png"),
            List.of("ship .png", "planet .png"),
            List.of("galaxy .png", "system .png"));

    private static final List<List<String>> TEXTURED = List.of(
            List.of(
                    "planet terran .glb",
                    "planet tectonic clouds=0.4 atmosphere=0.7 .glb",
                    "planet lava .glb",
                    "planet gas-giant .glb",
                    "asteroid rubble .glb"),
            List.of("ship dreadnought .glb", "ship fighter finish=painted .glb"),
            List.of("cave .glb", "dungeon theme=crypt .glb"));

    private final Pace pace;

    JobTables(Pace pace) {
        this.pace = pace;
    }

    String growth() throws IOException {
        Table table = new Table("Job", "N", "Times", "Growth in time", "Most allocated", "Growth in that");
        for (Series series : SERIES) {
            List<JobCost> timed = JobCost.of(series.jobs(pace), pace);
            List<JobCost> costs = List.of(timed.get(3), timed.get(2), timed.get(1));
            List<String> times = new ArrayList<>(List.of(Table.time(costs.get(0).nanos())));
            List<String> slower = new ArrayList<>();
            List<String> larger = new ArrayList<>();
            for (int i = 1; i < costs.size(); i++) {
                times.add(Table.time(costs.get(i).nanos()));
                slower.add(growth(costs.get(i).nanos() / costs.get(i - 1).nanos()));
                larger.add(growth(costs.get(i).allocated() / costs.get(i - 1).allocated()));
            }
            table.row(
                    Table.code(series.job),
                    series.small + ", " + series.medium + ", " + series.large,
                    String.join(", ", times),
                    String.join(", ", slower),
                    Table.size(costs.get(costs.size() - 1).allocated()),
                    String.join(", ", larger));
        }
        return table.toString();
    }

    String release() throws IOException {
        Table table = new Table("Job", "Then", "Now", "Faster", "Allocated then", "Now", "Less", "Written at");
        for (List<String> jobs : LEVELS) {
            compare(jobs, LEVEL_SPEED_GOAL, LEVEL_ALLOCATION_GOAL, table);
        }
        for (List<String> jobs : PICTURES) {
            compare(jobs, PICTURE_GOAL, 0, table);
        }
        return table.toString();
    }

    String textured() throws IOException {
        Table table = new Table("Job", "Time", "Allocated", "File");
        for (List<String> jobs : TEXTURED) {
            List<JobCost> costs = JobCost.of(jobs, pace, ONE_CORE);
            for (int i = 0; i < jobs.size(); i++) {
                JobCost cost = costs.get(i);
                table.row(
                        Table.code(jobs.get(i)),
                        Table.marked(Table.time(cost.nanos()), cost.nanos() > TEXTURED_GOAL_NANOS),
                        Table.size(cost.allocated()),
                        Table.size(cost.written()));
            }
        }
        return table.toString();
    }

    /** Jobs of the user's own. */
    String of(List<String> jobs) throws IOException {
        Table table = new Table("Job", "Time", "Allocated", "Files");
        for (String job : jobs) {
            JobCost cost = JobCost.of(List.of(job), pace).get(0);
            table.row(
                    Table.code(job),
                    Table.time(cost.nanos()),
                    Table.size(cost.allocated()),
                    Table.size(cost.written()));
        }
        return table.toString();
    }

    private void compare(List<String> all, double speedGoal, double allocationGoal, Table table) throws IOException {
        List<String> jobs = pace == Pace.TRIAL ? all.subList(all.size() - 1, all.size()) : all;
        List<JobCost> before = JobCost.ofRelease(jobs, pace);
        List<JobCost> after = JobCost.of(jobs, pace);
        for (int i = 0; i < jobs.size(); i++) {
            JobCost then = before.get(i);
            JobCost now = after.get(i);
            double faster = then.nanos() / now.nanos();
            double less = then.allocated() / now.allocated();
            table.row(
                    Table.code(jobs.get(i)),
                    Table.time(then.nanos()),
                    Table.time(now.nanos()),
                    Table.times(faster, faster < speedGoal),
                    Table.size(then.allocated()),
                    Table.size(now.allocated()),
                    Table.times(less, less < allocationGoal),
                    Table.rate(now.written(), now.nanos()));
        }
    }

    private static String growth(double ratio) {
        return Table.times(ratio, ratio > MOST_GROWTH);
    }
}
