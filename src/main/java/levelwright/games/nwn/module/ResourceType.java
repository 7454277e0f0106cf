package levelwright.games.nwn.module;

import java.util.List;
import java.util.Optional;

/** The kinds of file in a module or a server vault that bear on XP. */
enum ResourceType {
    MODULE(2014, "ifo"),
    CREATURE(2027, "utc"),
    AREA(2012, "are"),
    AREA_CONTENTS(2023, "git"),
    ENCOUNTER(2040, "ute"),
    FACTIONS(2038, "fac"),
    CHARACTER(2015, "bic"),
    SCRIPT(2009, "nss"),
    TABLE(2017, "2da");

    private static final List<ResourceType> ALL = List.of(values());

    private final int number;
    private final String extension;

    ResourceType(int number, String extension) {
        this.number = number;
        this.extension = extension;
    }

    static Optional<ResourceType> numbered(int number) {
        return ALL.stream().filter(type -> type.number == number).findFirst();
    }

    static Optional<ResourceType> withExtension(String extension) {
        return ALL.stream().filter(type -> type.extension.equals(extension)).findFirst();
    }

    String fileName(String resref) {
        return resref + "." + extension;
    }

    boolean isGff() {
        return this != SCRIPT && this != TABLE;
    }

    boolean isNeeded(String resref) {
        return switch (this) {
            case MODULE -> resref.equals("module");
            case FACTIONS -> resref.equals("repute");
            case TABLE -> resref.equals("xptable") || resref.equals("exptable");
            default -> true;
        };
    }
}
