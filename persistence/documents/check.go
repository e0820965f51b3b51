package documents

import (
	"bytes"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"unicode/utf8"

	"github.com/fogline/fogline/protocol"
)

func reject(code, format string, args ...any) error {
	return protocol.Error{Code: code, Message: fmt.Sprintf(format, args...)}
}

// A name is safe in a URL's path and in a terminal. It cannot start with a dot, which rules out "..".
var namePattern = regexp.MustCompile(`^\w[\w.:-]*$`)

func checkName(name string) error {
	if len(name) > protocol.MaxDocumentNameLength || !namePattern.MatchString(name) {
		return reject(protocol.ErrorBadRequest,
			"a document's name has 1 to %d ASCII letters, digits and _, and after the first also - . and :",
			protocol.MaxDocumentNameLength)
	}
	return nil
}

func (w Write) check(owner Owner) error {
	known := []string{"", protocol.AccessOwner, protocol.AccessPublic, protocol.AccessServer}
	switch {
	case !slices.Contains(known, w.Access):
		return reject(protocol.ErrorBadRequest, "the access is owner, public or server, not %.20q", w.Access)
	case w.Writable && owner.kind != kindPlayer:
		return reject(protocol.ErrorBadRequest, "only a player's own documents can be writable")
	case owner == Shared() && w.Access == protocol.AccessOwner:
		return reject(protocol.ErrorBadRequest, "a shared document has no owner, so its access is public or server")
	}
	return checkName(w.Name)
}

// CompactValue checks JSON that will be stored and sent to clients, and removes its spaces. what names it
// in an error.
func CompactValue(what string, value json.RawMessage, maxBytes int) (json.RawMessage, error) {
	var compact bytes.Buffer
	// A browser closes its socket on a message that is not UTF-8, which package json lets through.
	if json.Compact(&compact, value) != nil || !utf8.Valid(value) {
		return nil, reject(protocol.ErrorBadRequest, "%s must be JSON in UTF-8", what)
	}
	if compact.Len() > maxBytes {
		return nil, reject(protocol.ErrorTooLarge,
			"%s has %d bytes, and the limit is %d", what, compact.Len(), maxBytes)
	}
	if depthOf(compact.Bytes()) > protocol.MaxDocumentDepth {
		return nil, reject(protocol.ErrorBadRequest, "%s may nest only %d deep", what, protocol.MaxDocumentDepth)
	}
	return compact.Bytes(), nil
}

// depthOf returns how deeply the objects and arrays of valid JSON nest.
func depthOf(value []byte) (deepest int) {
	depth := 0
	inString := false
	for i := 0; i < len(value); i++ {
		switch c := value[i]; {
		case c == '\\':
			i++
		case c == '"':
			inString = !inString
		case inString:
		case c == '[' || c == '{':
			depth++
			deepest = max(deepest, depth)
		case c == ']' || c == '}':
			depth--
		}
	}
	return deepest
}
