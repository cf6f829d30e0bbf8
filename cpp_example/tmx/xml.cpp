#include "tmx/xml.hpp"

#include "tmx/text.hpp"

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>

namespace tmx {
namespace {

Error bad_attribute(const XMLElement &element, const char *name, const std::string &allowed) {
    return Error("on line " + std::to_string(element.GetLineNum()) + ", the " +
                 one_line(element.Name()) + "'s " + name + " is " +
                 quote(attribute(element, name)) + ": it must be " + allowed);
}

} // namespace

std::string read_file(const std::filesystem::path &name) {
    const std::unique_ptr<FILE, int (*)(FILE *)> file(std::fopen(name.c_str(), "rb"), std::fclose);
    if (!file)
        throw Error(std::strerror(errno));
    for (const char *json : {".json", ".tmj", ".tsj", ".tj"}) {
        if (same_in_any_case(name.extension(), json))
            throw Error("Tiled's JSON is not supported: in Tiled, export the map as TMX, a tileset "
                        "as TSX or a template as TX");
    }
    std::string text;
    char chunk[1 << 14];
    while (const size_t length = std::fread(chunk, 1, sizeof chunk, file.get())) {
        if (text.size() + length > MAX_FILE_MEBIBYTES << 20) {
            throw Error("the file is larger than " + std::to_string(MAX_FILE_MEBIBYTES) +
                        " MiB: in Tiled, set Map Properties > Tile Layer Format to zlib");
        }
        text.append(chunk, length);
    }
    if (std::ferror(file.get()))
        throw Error(std::strerror(errno));
    return text;
}

Files files_beside(const std::filesystem::path &map) {
    return [folder = map.parent_path()](const std::filesystem::path &name) {
        // A pipe or a terminal would never end.
        std::error_code missing;
        if (std::filesystem::is_other(folder / name, missing))
            throw Error("it is not a plain file");
        return read_file(folder / name);
    };
}

const XMLElement &parse(tinyxml2::XMLDocument &document, std::string_view xml, const char *kind) {
    if (xml.empty())
        throw Error("the file is empty");
    if (document.Parse(xml.data(), xml.size()) != tinyxml2::XML_SUCCESS) {
        throw Error("the file is damaged, or not XML in UTF-8 as Tiled saves it: " +
                    std::string(document.ErrorName()) + " on line " +
                    std::to_string(document.ErrorLineNum()));
    }
    const XMLElement *root = document.FirstChildElement(kind);
    if (!root)
        throw Error(std::string("the file is not a Tiled ") + kind + ": it has no <" + kind + ">");
    return *root;
}

std::vector<const XMLElement *> children(const XMLElement &parent, const char *name) {
    std::vector<const XMLElement *> found;
    for (auto *one = parent.FirstChildElement(name); one; one = one->NextSiblingElement(name))
        found.push_back(one);
    return found;
}

// Comments and CDATA sections split an element's text into several nodes.
std::string text_of(const XMLElement &element) {
    std::string text;
    for (auto *node = element.FirstChild(); node; node = node->NextSibling()) {
        if (node->ToText())
            text += node->Value();
    }
    return text;
}

std::string_view attribute(const XMLElement &element, const char *name) {
    const char *value = element.Attribute(name);
    return value ? value : "";
}

uint32_t whole_attribute(const XMLElement &element, const char *name, uint32_t least,
                         uint32_t most) {
    const auto value = whole_number(attribute(element, name));
    if (!value || *value < least || *value > most) {
        throw bad_attribute(element, name,
                            "a number from " + std::to_string(least) + " to " +
                                std::to_string(most));
    }
    return *value;
}

double real_attribute(const XMLElement &element, const char *name) {
    const auto value = element.Attribute(name) ? real_number(attribute(element, name)) : 0.0;
    if (!value)
        throw bad_attribute(element, name, "a number, such as 12.5");
    return *value;
}

} // namespace tmx
