package display

import (
	"bytes"
	"encoding/json"
	"fmt"

	"go.yaml.in/yaml/v4"
)

// jsonToYAML converts JSON to block-style YAML. It keeps the order of keys and the digits of numbers.
func jsonToYAML(text []byte) ([]byte, error) {
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	root, err := readJSONValue(decoder)
	if err != nil {
		return nil, err
	}
	return yaml.Dump(root, yaml.WithLineWidth(-1), yaml.WithQuotePreference(yaml.QuoteDouble))
}

// readJSONValue reads the decoder's next value as a YAML node. The YAML parser cannot do this,
// because it rejects some characters that are valid in a JSON string.
func readJSONValue(decoder *json.Decoder) (*yaml.Node, error) {
	token, err := decoder.Token()
	if err != nil {
		return nil, err
	}
	switch token := token.(type) {
	case json.Delim:
		return readJSONContainer(decoder, token)
	case string:
		return &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: token}, nil
	case nil:
		return &yaml.Node{Kind: yaml.ScalarNode, Value: "null"}, nil
	default:
		return &yaml.Node{Kind: yaml.ScalarNode, Value: fmt.Sprint(token)}, nil
	}
}

// readJSONContainer reads the rest of an object or an array, including its closing bracket.
func readJSONContainer(decoder *json.Decoder, opening json.Delim) (*yaml.Node, error) {
	container := &yaml.Node{Kind: yaml.SequenceNode}
	if opening == '{' {
		container.Kind = yaml.MappingNode
	}
	for decoder.More() {
		child, err := readJSONValue(decoder)
		if err != nil {
			return nil, err
		}
		container.Content = append(container.Content, child)
	}
	_, err := decoder.Token()
	return container, err
}
