package main

import (
	"slices"
	"strings"
)

// Model describes the protocol's JSON. Each list is in the order of the source, by file name.
type Model struct {
	// Structs includes the messages, the requests and their results.
	Structs   []*Struct
	Enums     []*Enum
	Constants []*Constant
}

// A Struct is a JSON object.
type Struct struct {
	// Name is the name of the Go type.
	Name string
	Doc  Doc
	// Fields includes those of embedded structs.
	Fields []*Field
	// OneOf is set if exactly one of the fields is present.
	OneOf bool
	// Message is set if the struct is a control message.
	Message *Message
	// Request is set if the struct is the arguments of a request.
	Request *Request
}

// A Client is one of the two sorts of websocket client.
type Client string

const (
	player Client = "player"
	viewer Client = "viewer"
)

// A Message says how a struct is sent as a control message.
type Message struct {
	// Type is the value of the "type" key.
	Type string
	// From lists the clients that send the message, and To those that receive it.
	From, To []Client
}

// A Request says how a struct is sent as the arguments of a request.
type Request struct {
	// Op is the value of the "op" key.
	Op     string
	Result *Struct
}

// A Field is one key of a JSON object.
type Field struct {
	// Name is the name of the Go field, and Key is its name in JSON.
	Name, Key string
	Doc       Doc
	Type      Type
	// Optional is set if the key may be absent.
	Optional bool
}

// Kind is the sort of a JSON value.
type Kind int

const (
	kindBool Kind = iota
	kindInteger
	kindString
	kindBase64 // bytes, in a string
	kindEnum
	kindStruct
	kindList
	kindMap    // an object whose keys are not fixed
	kindTraits // a kind's components, which each SDK declares by hand
	kindAny
)

// A Type describes a JSON value.
type Type struct {
	Kind Kind
	// Nullable is set if the value may be null, which stands for empty.
	Nullable bool
	// Integer is the Go type of an integer, such as "int64", for languages that have several.
	Integer string
	// Values lists the known values of a string, if it has any.
	Values []string
	Enum   *Enum
	Struct *Struct
	// Element is the type of the values in a list or a map.
	Element *Type
}

// An Enum is a named set of strings or of integers.
type Enum struct {
	Name   string
	Doc    Doc
	Values []*Constant
	// Closed is set if no later release will add a value.
	Closed bool
}

// A Constant is a string or an integer.
type Constant struct {
	// Name is the name of the Go constant.
	Name string
	Doc  Doc
	// Value is the string without quotes, or the integer in decimal.
	Value    string
	IsString bool
}

// A Doc is a doc comment. Its paragraphs are separated by "\n", and it has no other line breaks.
type Doc []DocPart

// A DocPart is plain text, or a reference to one declaration.
type DocPart struct {
	Text     string
	Struct   *Struct
	Field    *Field
	Constant *Constant
	// IsSubject is set if the reference is to the declaration that the comment describes.
	IsSubject bool
}

// Render joins the parts of the comment, and calls spell for each reference.
func (d Doc) Render(spell func(DocPart) string) string {
	var text strings.Builder
	for _, part := range d {
		if part.Text != "" {
			text.WriteString(part.Text)
		} else {
			text.WriteString(spell(part))
		}
	}
	return text.String()
}

// SentBy returns the messages that a client sends.
func (m *Model) SentBy(client Client) []*Struct {
	return m.Select(func(s *Struct) bool { return s.Message != nil && slices.Contains(s.Message.From, client) })
}

// ReceivedBy returns the messages that a client receives.
func (m *Model) ReceivedBy(client Client) []*Struct {
	return m.Select(func(s *Struct) bool { return s.Message != nil && slices.Contains(s.Message.To, client) })
}

// Requests returns the structs that are the arguments of requests.
func (m *Model) Requests() []*Struct {
	return m.Select(func(s *Struct) bool { return s.Request != nil })
}

// Select returns the structs for which keep is true.
func (m *Model) Select(keep func(*Struct) bool) []*Struct {
	return slices.DeleteFunc(slices.Clone(m.Structs), func(s *Struct) bool { return !keep(s) })
}

// WireName returns the name that a message or a request has in JSON, or "" for any other struct.
func (s *Struct) WireName() string {
	switch {
	case s.Message != nil:
		return s.Message.Type
	case s.Request != nil:
		return s.Request.Op
	}
	return ""
}
