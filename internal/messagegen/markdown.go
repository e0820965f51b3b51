package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

const markdownIntroduction = "<!-- " + generatedNotice + ` -->

# Messages and requests

This page lists every JSON message and request. [The protocol](protocol.md) explains how they fit together.
The Go types are in the protocol package, and the TypeScript types are exported by the SDK.

A key that ends in ? may be absent, which means zero, false or empty unless a default is given. An empty list or map
may be null. Later releases add keys, messages and values, so ignore those that you do not know.`

// markdownWidth is the width at which paragraphs are wrapped.
const markdownWidth = 120

type markdownFile struct{ strings.Builder }

func (f *markdownFile) line(format string, args ...any) { _, _ = fmt.Fprintf(f, format+"\n", args...) }

func emitMarkdown(model *Model) string {
	messages := sortedByName(model.Select(func(s *Struct) bool { return s.Message != nil }))
	requests := sortedByName(model.Requests())
	others := sortedByName(model.Select(func(s *Struct) bool { return s.WireName() == "" }))

	var f markdownFile
	f.line("%s", markdownIntroduction)

	f.line("\n## Messages\n")
	f.line("Each message is an object whose `type` is its name. Players use `/ws`, and viewers use `/watch`.")
	f.tableHeader("`type`", "Direction", "Go", "TypeScript")
	for _, s := range messages {
		f.row(markdownLink(s), direction(s.Message), code(s.Name), code(typeScriptName(s)))
	}
	f.structures(messages)

	f.line("\n## Requests\n")
	f.line("A request's name is the `op` of a [`request`](#message-request) message, and its keys go in `args`.")
	f.tableHeader("`op`", "Go", "TypeScript", "Result")
	for _, s := range requests {
		result := s.Request.Result
		f.row(markdownLink(s), code(s.Name), code(typeScriptName(s)), link(code(result.Name), heading(result)))
	}
	f.structures(requests)

	f.line("\n## Objects")
	f.structures(others)

	f.line("\n## Codes and other values")
	for _, enum := range model.Enums {
		f.line("\n### %s", enum.Name)
		f.paragraphs(enum.Doc)
		f.constants(enum.Values)
	}

	f.line("\n## Constants")
	f.constants(model.Constants)
	return f.String()
}

func sortedByName(structs []*Struct) []*Struct {
	slices.SortFunc(structs, func(a, b *Struct) int {
		return cmp.Or(cmp.Compare(a.WireName(), b.WireName()), cmp.Compare(a.Name, b.Name))
	})
	return structs
}

func (f *markdownFile) structures(structs []*Struct) {
	for _, s := range structs {
		f.line("\n### %s", heading(s))
		f.paragraphs(s.Doc)
		facts := fmt.Sprintf("Go: `protocol.%s`. TypeScript: `%s`.", s.Name, typeScriptName(s))
		if s.Message != nil {
			facts = fmt.Sprintf("Direction: %s. %s", direction(s.Message), facts)
		}
		if s.Request != nil {
			facts += fmt.Sprintf(" Result: %s.", markdownLink(s.Request.Result))
		}
		if s.OneOf {
			facts += " Send exactly one of these keys."
		}
		f.line("\n%s", facts)
		f.fields(s.Fields)
	}
}

func (f *markdownFile) fields(fields []*Field) {
	if len(fields) == 0 {
		return
	}
	f.tableHeader("Key", "Type", "Meaning")
	for _, field := range fields {
		key := code(field.Key)
		if field.Optional {
			key += "?"
		}
		f.row(key, markdownType(field.Type), meaning(field.Doc))
	}
}

func (f *markdownFile) constants(constants []*Constant) {
	f.tableHeader("Value", "Go", "Meaning")
	for _, c := range constants {
		f.row(code(c.Value), code(c.Name), meaning(c.Doc))
	}
}

func (f *markdownFile) paragraphs(doc Doc) {
	for paragraph := range strings.SplitSeq(doc.Render(markdownReference), "\n") {
		f.line("\n%s", strings.Join(wrap(paragraph, markdownWidth), "\n"))
	}
}

func (f *markdownFile) tableHeader(titles ...string) {
	f.line("")
	f.row(titles...)
	f.row(slices.Repeat([]string{"---"}, len(titles))...)
}

func (f *markdownFile) row(cells ...string) { f.line("| %s |", strings.Join(cells, " | ")) }

// meaning renders a comment for a table. The row already names the subject, so "Game is the id"
// becomes "The id", and "Game defaults to the first" becomes "Defaults to the first".
func meaning(doc Doc) string {
	if len(doc) < 2 || !doc[0].IsSubject || !strings.HasPrefix(doc[1].Text, " ") {
		return strings.ReplaceAll(doc.Render(markdownReference), "\n", " ")
	}
	text := strings.ReplaceAll(doc[1:].Render(markdownReference), "\n", " ")
	for _, verb := range []string{" is ", " are ", " means that ", " "} {
		if rest, found := strings.CutPrefix(text, verb); found {
			return strings.ToUpper(rest[:1]) + rest[1:]
		}
	}
	return text
}

func direction(message *Message) string {
	var directions []string
	for _, client := range message.From {
		directions = append(directions, "from a "+string(client))
	}
	for _, client := range message.To {
		directions = append(directions, "to a "+string(client))
	}
	return strings.Join(directions, " or ")
}

func markdownType(t Type) string {
	switch t.Kind {
	case kindBool:
		return "boolean"
	case kindInteger:
		return "integer"
	case kindString:
		if len(t.Values) == 0 {
			return "string"
		}
		return code(strings.Join(t.Values, "`, `"))
	case kindBase64:
		return "base64"
	case kindEnum:
		return link(t.Enum.Name, t.Enum.Name)
	case kindStruct:
		return markdownLink(t.Struct)
	case kindList:
		return "list of " + markdownType(*t.Element)
	case kindMap:
		return "map of " + markdownType(*t.Element)
	case kindTraits:
		return "traits"
	default:
		return "any JSON"
	}
}

func markdownReference(part DocPart) string {
	switch {
	case part.Field != nil:
		return code(part.Field.Key)
	case part.Struct != nil && part.IsSubject:
		return label(part.Struct)
	case part.Struct != nil:
		return markdownLink(part.Struct)
	case part.Constant.IsString:
		return code(part.Constant.Value)
	default:
		return part.Constant.Value
	}
}

// heading returns the title of a struct's section. It says which sort the struct is, because a
// message and a request may have the same name.
func heading(s *Struct) string {
	switch {
	case s.Message != nil:
		return "Message " + label(s)
	case s.Request != nil:
		return "Request " + label(s)
	}
	return label(s)
}

func label(s *Struct) string {
	if name := s.WireName(); name != "" {
		return code(name)
	}
	return s.Name
}

func markdownLink(s *Struct) string { return link(label(s), heading(s)) }

func link(text, heading string) string {
	anchor := strings.NewReplacer("`", "", " ", "-").Replace(strings.ToLower(heading))
	return "[" + text + "](#" + anchor + ")"
}

func code(text string) string { return "`" + text + "`" }
