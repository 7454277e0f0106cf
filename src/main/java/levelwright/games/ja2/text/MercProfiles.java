package levelwright.games.ja2.text;

import java.io.ByteArrayInputStream;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.StringReader;
import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.XMLConstants;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import levelwright.core.BadInputException;
import levelwright.core.Limits;
import levelwright.core.Names;
import levelwright.core.io.TextFile;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.XMLReader;
import org.xml.sax.ext.DefaultHandler2;
import org.xml.sax.helpers.LocatorImpl;

/** The characters of a {@code MercProfiles.xml}, in file order and without its blank slots. */
public final class MercProfiles {
    private static final String NAME_THE_ENCODING = "choose its encoding, such as windows-1252, or save it as UTF-8";

    /** A declaration of anything but Unicode. Editors leave a declared UTF-8 in place whatever they save as. */
    private static final Pattern CODE_PAGE =
            Pattern.compile("(?i)<\\?xml[^>]*encoding\\s*=\\s*[\"'](?!utf)([a-z][\\w.-]*)");

    private MercProfiles() {}

    /** A code page that the file declares is left to the parser, unless the designer names one. Other files are read as any text. */
    public static List<Profile> read(byte[] bytes, Optional<Charset> encoding) {
        Handler handler = new Handler();
        try {
            parser(handler)
                    .parse(
                            encoding.isPresent() || !declaresCodePage(bytes)
                                    ? new InputSource(new StringReader(TextFile.decode(bytes, encoding)))
                                    : new InputSource(new ByteArrayInputStream(bytes)));
        } catch (UnsupportedEncodingException e) {
            throw wrongEncoding("the file declares the unknown encoding " + Names.quote(String.valueOf(e.getMessage()))
                    + "; " + NAME_THE_ENCODING);
        } catch (SAXException | IOException e) {
            throw refusal(e, handler.sawRoot);
        }
        if (handler.profiles.isEmpty()) {
            throw new BadInputException(
                    "the file has no PROFILE with a character in it; choose another MercProfiles.xml");
        }
        return List.copyOf(handler.profiles);
    }

    private static boolean declaresCodePage(byte[] bytes) {
        Matcher declared =
                CODE_PAGE.matcher(new String(bytes, 0, Math.min(bytes.length, 200), StandardCharsets.ISO_8859_1));
        return declared.lookingAt() && Charset.isSupported(declared.group(1));
    }

    private static XMLReader parser(Handler handler) {
        try {
            SAXParserFactory factory = SAXParserFactory.newDefaultInstance();
            factory.setNamespaceAware(true);
            XMLReader parser = factory.newSAXParser().getXMLReader();
            parser.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
            parser.setProperty("http://xml.org/sax/properties/lexical-handler", handler);
            parser.setContentHandler(handler);
            parser.setErrorHandler(handler);
            return parser;
        } catch (ParserConfigurationException | SAXException e) {
            throw new IllegalStateException(e);
        }
    }

    private static BadInputException refusal(Exception e, boolean sawRoot) {
        if (e instanceof CharConversionException || e.getCause() instanceof CharConversionException) {
            return wrongEncoding("the text is not in the encoding that the file declares; " + NAME_THE_ENCODING);
        }
        String line =
                e instanceof SAXParseException at && at.getLineNumber() > 0 ? "line " + at.getLineNumber() + ": " : "";
        if (!sawRoot) {
            return wrongEncoding(
                    line
                            + "the file does not begin as XML does. Nothing may stand before <?xml, not even a blank line, and the encoding named there must be the one that the file is saved in");
        }
        return new BadInputException(
                line + "the XML is damaged or cut short; look for a tag that is not closed, or a bare & or <", e);
    }

    /** The cause lets the window offer other encodings. */
    private static BadInputException wrongEncoding(String reason) {
        return new BadInputException(reason, new CharConversionException());
    }

    /** The root is at depth 1, a profile at 2, and its tags at 3. */
    private static final class Handler extends DefaultHandler2 {
        private final List<Profile> profiles = new ArrayList<>();
        private final StringBuilder text = new StringBuilder();
        private Locator place = new LocatorImpl();
        private ProfileTags tags = new ProfileTags(1);
        private boolean sawRoot;
        private int depth;
        private int slots;

        @Override
        public void setDocumentLocator(Locator locator) {
            place = locator;
        }

        /** The game's file never has one, and it is how XML reaches for other files. */
        @Override
        public void startDTD(String name, String publicId, String systemId) {
            throw new BadInputException(
                    "the file has a DOCTYPE, which can pull in other files and is not read; take it out");
        }

        @Override
        public void startElement(String uri, String name, String fullName, Attributes attributes) {
            sawRoot = true;
            depth++;
            if (depth == 1 && !name.equals("MERCPROFILES")) {
                throw new BadInputException("this XML file holds " + Names.quote(name)
                        + ", not MERCPROFILES; choose the game's MercProfiles.xml, or import this one as a data table");
            }
            if (depth > Limits.NESTING) {
                throw new BadInputException(
                        "line " + place.getLineNumber() + ": the tags nest deeper than the limit of 64");
            }
            if (depth == 2) {
                if (++slots > Limits.LIST_ENTRIES) {
                    throw new BadInputException("the file has more than the limit of 100,000 profiles");
                }
                tags = new ProfileTags(place.getLineNumber());
            } else if (depth == 3) {
                text.setLength(0);
            }
        }

        @Override
        public void characters(char[] characters, int start, int length) {
            if (depth == 3) {
                text.append(characters, start, length);
            }
        }

        @Override
        public void endElement(String uri, String name, String fullName) {
            if (depth == 3) {
                tags.add(name, text.toString(), place.getLineNumber());
            } else if (depth == 2 && name.equals("PROFILE")) {
                ProfileConverter.of(tags).ifPresent(profiles::add);
            }
            depth--;
        }
    }
}
