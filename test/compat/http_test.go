package compat

import (
	"fmt"
	"strings"
	"testing"
)

// probes are the routes beside the API's, which describes its own.
var probes = []string{
	"GET /", "GET /healthz", "GET /readyz", "GET /ws", "GET /watch", "GET /signin", "GET /signin/oidc/start", "GET /signin/oidc/callback",
	"GET /sdk.js", "GET /fogline/", "GET /fogline/sdk.js", "GET /fogline/ws", "GET /fogline/watch", "GET /fogline/signin", "GET /api/v1/openapi.json",
}

func TestHTTPRoutesHold(t *testing.T) {
	t.Parallel()
	var n notes
	s := serve(t, t.TempDir())
	for _, probe := range probes {
		status, _ := s.fetch(probe, "", "")
		n.note("%s answers %d", probe, status)
	}
	_, methods := s.fetch("GET /signin", "", "")
	for _, method := range decode[map[string][]object](t, methods)["methods"] {
		n.note("GET /signin offers %v, which starts at %v", method["name"], method["start"])
	}

	// The API's own test holds its code to this description.
	_, text := s.fetch("GET /api/v1/openapi.json", "", "")
	api := decode[object](t, text)
	for name, schema := range at(api, "components", "schemas").(object) {
		n.noteSchema(name, schema.(object))
	}
	for path, operations := range api["paths"].(object) {
		for method, operation := range operations.(object) {
			n.noteOperation(strings.ToUpper(method)+" "+path, operation.(object))
		}
	}
	CheckFacts(t, "http.txt", n.facts)
}

func (n *notes) noteOperation(route string, operation object) {
	bodies := object{"body": operation["requestBody"]}
	for status, response := range operation["responses"].(object) {
		n.note("%s may answer %s", route, status)
		bodies[status] = response
	}
	for name, body := range bodies {
		schema, _ := at(body, "content", "application/json", "schema").(object)
		n.noteSchema(route+" "+name, schema)
	}
	parameters, _ := operation["parameters"].([]any)
	for _, parameter := range parameters {
		n.noteSchema(fmt.Sprint(route, " ", at(parameter, "in"), " ", at(parameter, "name")), at(parameter, "schema").(object))
	}
	n.note("%s needs %v", route, operation["security"])
}
