package levelwright.bench;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Builds Neverwinter Nights modules for benchmarks and tests: archives and source folders, in binary and JSON GFF. */
public final class ModuleFixtures {
    private static final Charset WINDOWS = Charset.forName("windows-1252");
    private static final Map<String, Integer> TYPES = Map.of(
            "tga", 3, "nss", 2009, "are", 2012, "ifo", 2014, "2da", 2017, "git", 2023, "utc", 2027, "ute", 2040, "fac",
            2038);

    private sealed interface Field {}

    private record Small(int value) implements Field {}

    private record Decimal(float value) implements Field {}

    private record ResRef(String value) implements Field {}

    private record Localised(String value) implements Field {}

    private record Listed(List<Gff> structs) implements Field {}

    private ModuleFixtures() {}

    /** An empty name gives a creature whose name is only in the game's string table. */
    public static Gff creature(String resref, String name, float cr) {
        return new Gff()
                .resref("TemplateResRef", resref)
                .localised("FirstName", name)
                .localised("LastName", "")
                .decimal("ChallengeRating", cr)
                .small("FactionID", 1)
                .resref("ScriptDeath", "nw_c2_default7");
    }

    /** An entry of an encounter, with its cached CR. */
    public static Gff spawn(String resref, float cr) {
        return new Gff().resref("ResRef", resref).decimal("CR", cr);
    }

    /** It spawns one creature, once. */
    public static Gff encounter(String resref, Gff... spawns) {
        return new Gff()
                .resref("TemplateResRef", resref)
                .small("RecCreatures", 1)
                .small("MaxCreatures", 1)
                .list("CreatureList", List.of(spawns));
    }

    /** For a {@code .bic}. */
    public static Gff character(String name, int xp) {
        return new Gff().localised("FirstName", name).localised("LastName", "").small("Experience", xp);
    }

    /** For a {@code .git}. */
    public static Gff areaContents(List<Gff> creatures, List<Gff> encounters) {
        return new Gff().list("Creature List", creatures).list("Encounter List", encounters);
    }

    /** For an {@code .are}. */
    public static Gff area(String name) {
        return new Gff().localised("Name", name);
    }

    /** A module that so far holds only its {@code module.ifo}. */
    public static Draft module(String name, int xpScale) {
        return new Draft()
                .with("module.ifo", new Gff().localised("Mod_Name", name).small("Mod_XPScale", xpScale));
    }

    private static byte[] ints(int... values) {
        ByteBuffer buffer = ByteBuffer.allocate(4 * values.length).order(ByteOrder.LITTLE_ENDIAN);
        Arrays.stream(values).forEach(buffer::putInt);
        return buffer.array();
    }

    private static byte[] padded(String text, int length) {
        return Arrays.copyOf(text.getBytes(ISO_8859_1), length);
    }

    /** A module's files, in the order given. */
    public static final class Draft {
        private final Map<String, byte[]> files = new LinkedHashMap<>();
        private final Map<String, Gff> structs = new LinkedHashMap<>();

        public Draft with(String fileName, Gff struct) {
            with(fileName, struct.binary());
            structs.put(fileName, struct);
            return this;
        }

        public Draft with(String fileName, String text) {
            return with(fileName, text.getBytes(WINDOWS));
        }

        public Draft with(String fileName, byte[] bytes) {
            files.put(fileName, bytes);
            structs.remove(fileName);
            return this;
        }

        public Path writeArchive(Path file) {
            return writeArchive(file, "V1.0");
        }

        /** The version is V1.0, V1.1 or E1.0. */
        public Path writeArchive(Path file, String version) {
            int resref = version.equals("V1.1") ? 32 : 16;
            int hash = version.equals("E1.0") ? 20 : 0;
            int records = 160 + files.size() * (resref + 8 + hash);
            int offset = records + files.size() * (hash > 0 ? 16 : 8);
            try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
                out.write(padded("MOD " + version, 8));
                out.write(Arrays.copyOf(ints(0, 0, files.size(), 160, 160, records), 152));
                int id = 0;
                for (String name : files.keySet()) {
                    int dot = name.lastIndexOf('.');
                    out.write(padded(name.substring(0, dot), resref));
                    out.write(Arrays.copyOf(ints(id++, TYPES.get(name.substring(dot + 1))), 8 + hash));
                }
                for (byte[] bytes : files.values()) {
                    out.write(hash > 0 ? ints(offset, bytes.length, 0, bytes.length) : ints(offset, bytes.length));
                    offset += bytes.length;
                }
                for (byte[] bytes : files.values()) {
                    out.write(bytes);
                }
                return file;
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        /** With one folder inside for each extension. */
        public Path writeFolder(Path folder, boolean json) {
            try {
                for (Map.Entry<String, byte[]> file : files.entrySet()) {
                    String name = file.getKey();
                    Path inner = Files.createDirectories(folder.resolve(name.substring(name.lastIndexOf('.') + 1)));
                    if (json && structs.containsKey(name)) {
                        Files.write(
                                inner.resolve(name + ".json"), structs.get(name).json());
                    } else {
                        Files.write(inner.resolve(name), file.getValue());
                    }
                }
                return folder;
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    /** A struct. One that is listed twice, or inside itself, is written once in binary, as in a damaged file. */
    public static final class Gff {
        private final Map<String, Field> fields = new LinkedHashMap<>();

        public Gff small(String label, int value) {
            return with(label, new Small(value));
        }

        public Gff decimal(String label, float value) {
            return with(label, new Decimal(value));
        }

        public Gff resref(String label, String value) {
            return with(label, new ResRef(value));
        }

        public Gff localised(String label, String value) {
            return with(label, new Localised(value));
        }

        public Gff list(String label, List<Gff> structs) {
            return with(label, new Listed(structs));
        }

        public byte[] binary() {
            return new GffWriter().write(this);
        }

        public byte[] json() {
            return node().toPrettyString().getBytes(UTF_8);
        }

        private Gff with(String label, Field field) {
            fields.put(label, field);
            return this;
        }

        private ObjectNode node() {
            ObjectNode struct = JsonNodeFactory.instance.objectNode().put("__struct_id", 0);
            fields.forEach((label, field) -> {
                ObjectNode node = struct.putObject(label);
                if (field instanceof Small small) {
                    node.put("type", "int").put("value", small.value());
                } else if (field instanceof Decimal decimal) {
                    node.put("type", "float").put("value", (double) decimal.value());
                } else if (field instanceof ResRef resref) {
                    node.put("type", "resref").put("value", resref.value());
                } else if (field instanceof Localised text) {
                    ObjectNode value =
                            node.put("type", "cexolocstring").putObject("value").put("id", 12_345);
                    if (!text.value().isEmpty()) {
                        value.put("0", text.value());
                    }
                } else if (field instanceof Listed listed) {
                    ArrayNode list = node.put("type", "list").putArray("value");
                    listed.structs().forEach(inner -> list.add(inner.node()));
                }
            });
            return struct;
        }
    }

    private static final class GffWriter {
        private final List<Gff> order = new ArrayList<>();
        private final Map<Gff, Integer> indices = new LinkedHashMap<>();
        private final Map<String, Integer> labelIndices = new LinkedHashMap<>();
        private final ByteArrayOutputStream structs = new ByteArrayOutputStream();
        private final ByteArrayOutputStream fields = new ByteArrayOutputStream();
        private final ByteArrayOutputStream labels = new ByteArrayOutputStream();
        private final ByteArrayOutputStream data = new ByteArrayOutputStream();
        private final ByteArrayOutputStream fieldIndices = new ByteArrayOutputStream();
        private final ByteArrayOutputStream lists = new ByteArrayOutputStream();

        byte[] write(Gff root) {
            index(root);
            for (int done = 0; done < order.size(); done++) {
                struct(order.get(done));
            }
            List<ByteArrayOutputStream> blocks = List.of(structs, fields, labels, data, fieldIndices, lists);
            int[] units = {12, 12, 16, 1, 1, 1};
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            out.writeBytes(padded("GFF V3.2", 8));
            int offset = 56;
            for (int block = 0; block < units.length; block++) {
                out.writeBytes(ints(offset, blocks.get(block).size() / units[block]));
                offset += blocks.get(block).size();
            }
            blocks.forEach(block -> out.writeBytes(block.toByteArray()));
            return out.toByteArray();
        }

        private int index(Gff struct) {
            if (indices.putIfAbsent(struct, order.size()) == null) {
                order.add(struct);
            }
            return indices.get(struct);
        }

        private void struct(Gff struct) {
            int count = struct.fields.size();
            structs.writeBytes(ints(0, count == 1 ? fields.size() / 12 : fieldIndices.size(), count));
            struct.fields.forEach((label, field) -> {
                if (count > 1) {
                    fieldIndices.writeBytes(ints(fields.size() / 12));
                }
                if (labelIndices.putIfAbsent(label, labelIndices.size()) == null) {
                    labels.writeBytes(padded(label, 16));
                }
                field(labelIndices.get(label), field);
            });
        }

        private void field(int label, Field field) {
            if (field instanceof Small small) {
                fields.writeBytes(ints(5, label, small.value()));
            } else if (field instanceof Decimal decimal) {
                fields.writeBytes(ints(8, label, Float.floatToIntBits(decimal.value())));
            } else if (field instanceof ResRef resref) {
                fields.writeBytes(ints(11, label, data.size()));
                data.write(resref.value().length());
                data.writeBytes(resref.value().getBytes(WINDOWS));
            } else if (field instanceof Localised localised) {
                fields.writeBytes(ints(12, label, data.size()));
                byte[] text = localised.value().getBytes(WINDOWS);
                data.writeBytes(text.length == 0 ? ints(8, 12_345, 0) : ints(16 + text.length, -1, 1, 0, text.length));
                data.writeBytes(text);
            } else if (field instanceof Listed listed) {
                fields.writeBytes(ints(15, label, lists.size()));
                lists.writeBytes(ints(listed.structs().size()));
                listed.structs().forEach(inner -> lists.writeBytes(ints(index(inner))));
            }
        }
    }
}
