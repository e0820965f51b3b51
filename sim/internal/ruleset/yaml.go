package ruleset

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v4"
	"go.yaml.in/yaml/v4/plugin/loaderlimits"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/fogline/fogline/sim/rules"
)

const (
	maxNesting  = 16
	maxKeyBytes = 256
	// maxValues limits the keys and values in all of a game's files, without expanding aliases.
	maxValues = 500_000
)

var errTooDeep = fmt.Errorf("this is nested over %d deep; is a bracket left open?", maxNesting)

// depthLimit stops the parser early. The parser counts brackets and indentation separately, so the
// converter enforces the exact limit.
var depthLimit = yaml.WithPlugin(loaderlimits.New(loaderlimits.DepthFunc(checkDepth)))

func checkDepth(depth int, _ *yaml.DepthContext) error {
	if depth > maxNesting {
		return errTooDeep
	}
	return nil
}

// directive matches YAML directives, which parseFile turns into comments. They have no effect on
// rule files, but the parser rejects %YAML 1.2 and is slow with many %TAG lines.
var directive = regexp.MustCompile(`(^|[\r\n\x{85}\x{2028}\x{2029}])%(?:YAML|TAG)\b`)

// parseFile returns the root node of each YAML document in a file.
func (r *reader) parseFile(file rules.File) (documents []*node) {
	text, _, err := transform.Bytes(unicode.BOMOverride(encoding.UTF8Validator), file.Data)
	if err != nil {
		r.report(location{file.Name, lineAfter(text)}, "the text is not UTF-8; save the file as UTF-8")
		return nil
	}
	c := converter{reader: r, file: file.Name, anchored: map[*yaml.Node]*node{}}
	loader, err := yaml.NewLoader(bytes.NewReader(directive.ReplaceAll(text, []byte("$1#"))), depthLimit)
	for err == nil && !r.stopped {
		var document yaml.Node
		err = loader.Load(&document)
		if err == nil && len(document.Content) > 0 && document.Content[0].Tag != nullTag {
			documents = append(documents, c.convert(document.Content[0], 1))
		}
	}
	if err != nil && !errors.Is(err, io.EOF) {
		line, cause := explainSyntaxError(err, text)
		r.report(location{file.Name, line}, "%s", cause)
	}
	return documents
}

func lineAfter(text []byte) int { return 1 + bytes.Count(text, []byte("\n")) }

// explainSyntaxError returns the line at which the parser failed, and why.
func explainSyntaxError(err error, text []byte) (line int, cause string) {
	syntax, located := errors.AsType[*yaml.LoadError](err)
	if !located {
		return 1, fmt.Sprintf("not valid YAML: %+.200q", err)
	}
	line = syntax.Mark.Line
	if syntax.Stage == yaml.ReaderStage {
		line = lineAfter(text[:min(syntax.Mark.Index, len(text))])
	}
	line = max(1, min(line, lineAfter(bytes.TrimSpace(text))))
	if syntax.Message == errTooDeep.Error() {
		return line, syntax.Message
	}
	cause = fmt.Sprintf("not valid YAML: %+.200q", syntax.Message)
	if from := syntax.ContextMark.Line; from > 0 && from < line {
		cause += fmt.Sprintf(" %s from line %d", syntax.ContextMsg, from)
	}
	return line, cause + invisibleCause(string(text), line)
}

// invisibleCause returns a hint if there is a tab or a no-break space on or next to the line at
// which the parser failed.
func invisibleCause(text string, line int) string {
	for i, content := range strings.SplitN(text, "\n", line+2) {
		switch {
		case i+2 < line || i > line:
		case strings.ContainsRune(content, '\u00a0'):
			return fmt.Sprintf("; line %d has a no-break space, so type a plain one", i+1)
		case strings.HasPrefix(strings.TrimLeft(content, " "), "\t"):
			return fmt.Sprintf("; line %d is indented with a tab, so type spaces", i+1)
		}
	}
	return ""
}

const (
	nullTag  = "!!null"
	mergeTag = "!!merge"
)

// A converter turns the YAML library's nodes into this package's. An anchor and all its aliases
// share one node, so aliases cost nothing until they are read.
type converter struct {
	*reader
	file     string
	anchored map[*yaml.Node]*node
}

func (c *converter) convert(from *yaml.Node, depth int) *node {
	n := &node{location: location{c.file, from.Line}}
	c.valueCount++
	switch {
	case c.stopped:
	case c.valueCount > maxValues:
		c.reportAndStop(n.location, "the rule files hold over %d keys and values", maxValues)
	case from.Kind == yaml.AliasNode && c.anchored[from.Alias] != nil:
		return c.anchored[from.Alias]
	case from.Kind == yaml.AliasNode:
		c.report(n.location, "the alias %.70q stands inside its own anchor", from.Value)
	case from.Kind == yaml.ScalarNode && from.Tag == nullTag:
	case from.Kind == yaml.ScalarNode:
		n.form = scalar
		n.text = from.Value
	case depth > maxNesting:
		c.reportAndStop(n.location, "%v", errTooDeep)
	case from.Kind == yaml.SequenceNode:
		n.form = list
		for _, item := range from.Content {
			n.items = append(n.items, c.convert(item, depth+1))
		}
	default:
		n.form = mapping
		n.entries = c.entries(from.Content, depth+1)
	}
	if from.Anchor != "" {
		c.anchored[from] = n
	}
	return n
}

func (c *converter) entries(pairs []*yaml.Node, depth int) (entries []entry) {
	seen := map[string]location{}
	for ; len(pairs) > 0 && !c.stopped; pairs = pairs[2:] {
		key := c.convert(pairs[0], depth)
		value := c.convert(pairs[1], depth)
		if value.form == blank {
			value.location = key.location
		}
		first, duplicate := seen[key.text]
		switch {
		case pairs[0].Tag == mergeTag:
			c.report(key.location, "<< is not supported; let one kind extend another")
		case len(key.text) > maxKeyBytes:
			c.report(key.location, "the key %.40q… is over %d bytes long", key.text, maxKeyBytes)
		case len(entries) == maxNames:
			c.reportAndStop(key.location, "over %d keys stand under one heading", maxNames)
		case duplicate:
			c.report(key.location, "not valid YAML: the key %.70q is already at line %d", key.text, first.line)
		default:
			seen[key.text] = key.location
			entries = append(entries, entry{location: key.location, key: key.text, value: value})
		}
	}
	return entries
}
