package book

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/parser"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/fogline/fogline/sim/rules"
)

// node is a YAML value that knows where it was written. Scalars stay text,
// because only the setting that they are for knows what they mean.
type node struct {
	place
	form    form
	text    string
	items   []*node
	entries []entry
}

type place struct {
	file string
	line int
}

func (p place) String() string { return fmt.Sprintf("%s:%d", p.file, p.line) }

type entry struct {
	place
	key   string
	value *node
}

type form uint8

const (
	blank form = iota
	scalar
	list
	mapping
)

func (n *node) find(key string) *entry {
	if i := slices.IndexFunc(n.entries, func(e entry) bool { return e.key == key }); i >= 0 {
		return &n.entries[i]
	}
	return nil
}

// placeOf returns where a path of keys leads, or as far along it as was written.
func (n *node) placeOf(keys ...string) place {
	at := n.place
	for _, key := range keys {
		if e := n.find(key); e != nil {
			at, n = e.place, e.value
		}
	}
	return at
}

// documents returns the top-level values of a file.
func (f *faults) documents(file rules.File) (documents []*node) {
	text, _, err := transform.Bytes(unicode.BOMOverride(encoding.UTF8Validator), file.Data)
	if err != nil {
		f.add(place{file.Name, 1 + bytes.Count(text, []byte("\n"))}, "the text is not UTF-8; save the file as UTF-8")
		return nil
	}
	// The parser counts some lines twice if they end in CRLF.
	tokens := lexer.Tokenize(strings.ReplaceAll(string(text), "\r\n", "\n"))
	if !f.shallow(file.Name, tokens) {
		return nil
	}
	parsed, err := parser.Parse(tokens, 0)
	if err != nil {
		at, cause := place{file.Name, 1}, err.Error()
		if syntax, ok := errors.AsType[yaml.Error](err); ok && syntax.GetToken() != nil {
			at.line, cause = syntax.GetToken().Position.Line, syntax.GetMessage()
		}
		f.add(at, "not valid YAML: %+q%s", cause, invisibleCause(string(text), at.line))
		return nil
	}
	c := converter{faults: f, file: file.Name, anchors: map[string]*node{}}
	for _, document := range parsed.Docs {
		if _, directive := document.Body.(*ast.DirectiveNode); document.Body != nil && !directive {
			documents = append(documents, c.convert(document.Body))
		}
	}
	return documents
}

// invisibleCause points out what an editor does not show, on or next to the line at which the parser gave up.
func invisibleCause(text string, line int) string {
	for i, content := range strings.SplitN(text, "\n", line+2) {
		if i+2 >= line && i <= line && strings.ContainsRune(content, '\u00a0') {
			return fmt.Sprintf("; line %d has a no-break space, so type a plain one", i+1)
		}
	}
	return ""
}

type converter struct {
	*faults
	file    string
	anchors map[string]*node
}

func (c *converter) convert(from ast.Node) *node {
	n := &node{place: place{c.file, from.GetToken().Position.Line}}
	switch from := from.(type) {
	case *ast.NullNode:
	case *ast.MappingNode:
		n.form = mapping
		for _, pair := range from.Values {
			c.addEntry(n, pair)
		}
	case *ast.SequenceNode:
		n.form = list
		for _, item := range from.Values {
			n.items = append(n.items, c.convert(item))
		}
	case *ast.TagNode:
		return c.convert(from.Value)
	case *ast.AnchorNode:
		n = c.convert(from.Value)
		c.anchors[from.Name.GetToken().Value] = n
	case *ast.AliasNode:
		name := from.Value.GetToken().Value
		if anchored := c.anchors[name]; anchored != nil {
			return anchored
		}
		c.add(n.place, "no anchor %q stands above this line", name)
	case *ast.LiteralNode:
		n.form, n.text = scalar, from.Value.Value
	default:
		n.form, n.text = scalar, from.GetToken().Value
	}
	return n
}

func (c *converter) addEntry(n *node, pair *ast.MappingValueNode) {
	key := c.convert(pair.Key)
	if pair.Key.IsMergeKey() {
		c.add(key.place, "<< is not supported; let one kind extend another")
		return
	}
	value := c.convert(pair.Value)
	if value.form == blank {
		value.place = key.place
	}
	n.entries = append(n.entries, entry{key.place, key.text, value})
}
