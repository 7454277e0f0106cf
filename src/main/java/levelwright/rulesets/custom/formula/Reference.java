package levelwright.rulesets.custom.formula;

import static levelwright.model.Names.fold;

/** One use of a name in a text. */
record Reference(String name, int from, int to, Use use) {
    enum Use {
        THIS_ROW,
        ROW_ABOVE,
        LOOKUP
    }

    String key() {
        return fold(name);
    }

    Mistake mistake(Place place, String message) {
        return new Mistake(place, from, to, message);
    }
}
