package dev.throng.benchmarks.entities;

import dev.throng.benchmarks.harness.Trial;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import java.util.function.LongSupplier;

/** The suite's tasks, written once for all libraries. */
record Trials(IntFunction<Population> library, int size) {
    Trial iterate() {
        return moving((population, crowd) -> {});
    }

    Trial iterateChurned() {
        return moving((population, crowd) -> {
            for (int round = 0; round < 10; round++) {
                population.replace(crowd, crowd.sample(30));
            }
        });
    }

    Trial iterateTables() {
        return moving((population, crowd) -> {
            for (int marker = 0; marker < Population.MARKERS; marker++) {
                population.mark(marker, crowd.sample(50));
            }
        });
    }

    Trial iterateFiltered(int frozenPercent) {
        return moving((population, crowd) -> population.freeze(crowd.sample(frozenPercent)));
    }

    /** Making the world is timed too, since that is where a library that is told the size allocates. */
    Trial spawn(BiConsumer<Population, Crowd> spawning) {
        Crowd crowd = new Crowd(size);
        return new OnPopulation(library.apply(1)) {
            @Override
            public void reset() {
                population.close();
            }

            @Override
            public long run() {
                population = library.apply(size);
                spawning.accept(population, crowd);
                return 0;
            }
        };
    }

    Trial addAndRemove() {
        return new OnPopulation(enrolled(new Crowd(size))) {
            @Override
            public long run() {
                population.addHealth();
                long added = spotCheck();
                population.removeHealth();
                return added << 32 | spotCheck();
            }

            private long spotCheck() {
                long found = 0;
                for (int member = 0; member < size; member += size / 16) {
                    found += population.hasHealth(member) ? 1 : 0;
                }
                return found;
            }
        };
    }

    Trial read() {
        Crowd crowd = new Crowd(size);
        Population population = enrolled(crowd);
        population.addHealth();
        LongSupplier reader = population.healthReader(crowd.sample(100));
        return new OnPopulation(population) {
            @Override
            public long run() {
                return reader.getAsLong();
            }
        };
    }

    Trial destroy() {
        Crowd crowd = new Crowd(size);
        return new OnPopulation(library.apply(1)) {
            @Override
            public void reset() {
                population.close();
                population = enrolled(crowd);
            }

            @Override
            public long run() {
                population.destroy();
                return 0;
            }

            /** Any survivor would be counted twice. */
            @Override
            public long checksum(long result) {
                population.spawn(crowd);
                return super.checksum(result);
            }
        };
    }

    /** Holds a filled world, and neither its data nor its handles. */
    Trial hold() {
        Population population = library.apply(size);
        population.spawn(new Crowd(size));
        return new OnPopulation(population) {
            @Override
            public long run() {
                return 0;
            }
        };
    }

    private Trial moving(BiConsumer<Population, Crowd> arranging) {
        Crowd crowd = new Crowd(size);
        Population population = enrolled(crowd);
        arranging.accept(population, crowd);
        Runnable step = population.movement();
        return new OnPopulation(population) {
            @Override
            public long run() {
                step.run();
                return 0;
            }
        };
    }

    private Population enrolled(Crowd crowd) {
        Population population = library.apply(size);
        population.enrol(crowd);
        return population;
    }

    private abstract static class OnPopulation implements Trial {
        Population population;

        OnPopulation(Population population) {
            this.population = population;
        }

        @Override
        public long checksum(long result) {
            return result + population.checksum();
        }

        @Override
        public void close() {
            population.close();
        }
    }
}
