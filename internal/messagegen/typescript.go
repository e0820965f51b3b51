package main

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// typeScriptNames has the names that differ from Go's, mostly because JavaScript or the SDK already
// uses the Go name for something else.
var typeScriptNames = map[string]string{
	"Battle":   "Seating",
	"Catalog":  "Economy",
	"Document": "StoredDocument",
	"Error":    "Refusal",
	"Kind":     "KindSchema",
	"Map":      "GameMap",
	"Paused":   "Pause",
	"Request":  "RequestMessage",
	"Rewards":  "Payment",
	"Scenery":  "ScenerySchema",
	"Version":  "protocolVersion",
}

func typeScriptName(s *Struct) string { return cmp.Or(typeScriptNames[s.Name], s.Name) }

// anyOtherString keeps a union open to new values, while an editor still suggests the known ones.
const anyOtherString = "(string & {})"

// typeScriptWidth is the width at which comments and unions are wrapped.
const typeScriptWidth = 110

type typeScriptFile struct{ strings.Builder }

func (f *typeScriptFile) line(format string, args ...any) {
	_, _ = fmt.Fprintf(f, format+"\n", args...)
}

const typeScriptHeader = "// " + generatedNotice

// emitTypeScriptTypes writes only types, all of which the SDK exports.
func emitTypeScriptTypes(model *Model) string {
	var f typeScriptFile
	f.line(typeScriptHeader)
	f.line("\n" + `import type { Catalog, Traits } from "./traits.ts";`)

	f.messageUnion("ClientMessage", "What a player sends.", model.SentBy(player))
	f.messageUnion("ServerMessage", "What a player receives.", model.ReceivedBy(player))
	f.messageUnion("ViewerClientMessage", "What a viewer sends.", model.SentBy(viewer))
	f.messageUnion("ViewerServerMessage", "What a viewer receives.", model.ReceivedBy(viewer))

	f.line("\n/** Every request by its name, with its arguments and its result. */")
	f.line("export interface Ops {")
	for _, s := range model.Requests() {
		f.doc("  ", s.Doc)
		f.line("  %s: [%s, %s];", s.Request.Op, typeScriptName(s), typeScriptName(s.Request.Result))
	}
	f.line("}")

	for _, s := range model.Structs {
		f.structure(s)
	}
	for _, enum := range model.Enums {
		if enum.Values[0].IsString {
			f.stringEnum(enum)
		}
	}
	return f.String()
}

// emitTypeScriptConstants writes the constants, and the values of the enumerations of integers.
func emitTypeScriptConstants(model *Model) string {
	var f typeScriptFile
	f.line(typeScriptHeader)
	for _, enum := range model.Enums {
		for _, c := range enum.Values {
			if !c.IsString {
				f.constant(c)
			}
		}
	}
	for _, c := range model.Constants {
		f.constant(c)
	}
	return f.String()
}

func (f *typeScriptFile) messageUnion(name, comment string, messages []*Struct) {
	var members []string
	for _, s := range messages {
		member := fmt.Sprintf("{ type: %q }", s.Message.Type)
		if len(s.Fields) > 0 {
			member = fmt.Sprintf("(%s & %s)", member, typeScriptName(s))
		}
		members = append(members, member)
	}
	f.line("\n/** %s */", comment)
	f.union(name, members)
}

func (f *typeScriptFile) union(name string, members []string) {
	if short := fmt.Sprintf("export type %s = %s;", name, strings.Join(members, " | ")); len(short) <= typeScriptWidth {
		f.line("%s", short)
		return
	}
	f.line("export type %s =\n  | %s;", name, strings.Join(members, "\n  | "))
}

// structure writes a type alias, because unlike an interface it can be passed as a Record.
func (f *typeScriptFile) structure(s *Struct) {
	f.line("")
	f.doc("", s.Doc)
	if len(s.Fields) == 0 {
		f.line("export type %s = Record<string, never>;", typeScriptName(s))
		return
	}
	f.line("export type %s = {", typeScriptName(s))
	for i, field := range s.Fields {
		if s.OneOf && i > 0 {
			f.line("} | {")
		}
		key := field.Key
		if field.Optional && !s.OneOf {
			key += "?"
		}
		f.doc("  ", field.Doc)
		f.line("  %s: %s;", key, typeScriptType(field.Type))
	}
	f.line("};")
}

func (f *typeScriptFile) stringEnum(enum *Enum) {
	var members []string
	for _, c := range enum.Values {
		members = append(members, strconv.Quote(c.Value))
	}
	if !enum.Closed {
		members = append(members, anyOtherString)
	}
	f.line("")
	f.doc("", enum.Doc)
	f.union(enum.Name, members)
}

func (f *typeScriptFile) constant(c *Constant) {
	f.line("")
	f.doc("", c.Doc)
	f.line("export const %s = %s;", typeScriptConstantName(c), typeScriptValue(c))
}

func typeScriptConstantName(c *Constant) string {
	return cmp.Or(typeScriptNames[c.Name], strings.ToLower(c.Name[:1])+c.Name[1:])
}

func typeScriptValue(c *Constant) string {
	if c.IsString {
		return strconv.Quote(c.Value)
	}
	return c.Value
}

func typeScriptType(t Type) string {
	if t.Nullable {
		t.Nullable = false
		return typeScriptType(t) + " | null"
	}
	switch t.Kind {
	case kindBool:
		return "boolean"
	case kindInteger:
		return "number"
	case kindString, kindBase64:
		if len(t.Values) == 0 {
			return "string"
		}
		return `"` + strings.Join(t.Values, `" | "`) + `" | ` + anyOtherString
	case kindEnum:
		return t.Enum.Name
	case kindStruct:
		return typeScriptName(t.Struct)
	case kindList:
		element := typeScriptType(*t.Element)
		if strings.Contains(element, "|") {
			return "(" + element + ")[]"
		}
		return element + "[]"
	case kindMap:
		if t.Element.Kind == kindTraits {
			return "Catalog"
		}
		return "Record<string, " + typeScriptType(*t.Element) + ">"
	case kindTraits:
		return "Traits"
	default:
		return "unknown"
	}
}

func (f *typeScriptFile) doc(indent string, doc Doc) {
	if len(doc) == 0 {
		return
	}
	var lines []string
	for paragraph := range strings.SplitSeq(doc.Render(typeScriptReference), "\n") {
		lines = slices.Concat(lines, []string{""}, wrap(paragraph, typeScriptWidth-len(indent)))
	}
	lines = lines[1:]
	if len(lines) == 1 {
		f.line("%s/** %s */", indent, lines[0])
		return
	}
	f.line("%s/**", indent)
	for _, line := range lines {
		f.line("%s %s", indent, strings.TrimSpace("* "+line))
	}
	f.line("%s */", indent)
}

func typeScriptReference(part DocPart) string {
	switch {
	case part.Field != nil:
		return "`" + part.Field.Key + "`"
	case part.Struct != nil:
		return "`" + cmp.Or(part.Struct.WireName(), typeScriptName(part.Struct)) + "`"
	case part.IsSubject:
		return "`" + typeScriptConstantName(part.Constant) + "`"
	default:
		return typeScriptValue(part.Constant)
	}
}

// wrap breaks a paragraph into lines of at most width bytes.
func wrap(paragraph string, width int) (lines []string) {
	for word := range strings.FieldsSeq(paragraph) {
		last := len(lines) - 1
		if last >= 0 && len(lines[last])+1+len(word) <= width {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}
