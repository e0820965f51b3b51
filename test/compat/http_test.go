package compat

import (
	"fmt"
	"strings"
	"testing"
)

// plainRoutes lists the routes outside the HTTP API. Those inside it come from its OpenAPI document.
var plainRoutes = []string{
	"GET /", "GET /healthz", "GET /readyz", "GET /ws", "GET /watch", "GET /sdk.js",
	"GET /signin", "GET /signin/oidc/start", "GET /signin/oidc/callback",
	"GET /fogline/", "GET /fogline/sdk.js", "GET /fogline/ws", "GET /fogline/watch", "GET /fogline/signin",
	"GET /api/v1/openapi.json",
}

func TestHTTPRoutesHold(t *testing.T) {
	t.Parallel()
	var facts factList
	s := serve(t, t.TempDir())
	for _, route := range plainRoutes {
		status, _ := s.fetch(route, "", "")
		facts.add("%s answers %d", route, status)
	}
	_, methods := s.fetch("GET /signin", "", "")
	for _, method := range decode[map[string][]object](t, methods)["methods"] {
		facts.add("GET /signin offers %v, which starts at %v", method["name"], method["start"])
	}

	// The API's own tests check that its code matches this document.
	_, text := s.fetch("GET /api/v1/openapi.json", "", "")
	api := decode[object](t, text)
	for name, schema := range lookUp(api, "components", "schemas").(object) {
		facts.addSchema(name, schema.(object))
	}
	for path, operations := range api["paths"].(object) {
		for method, operation := range operations.(object) {
			facts.addOperation(strings.ToUpper(method)+" "+path, operation.(object))
		}
	}
	CheckFacts(t, "http.txt", facts.lines)
}

func (facts *factList) addOperation(route string, operation object) {
	bodies := object{"body": operation["requestBody"]}
	for status, response := range operation["responses"].(object) {
		facts.add("%s may answer %s", route, status)
		bodies[status] = response
	}
	for name, body := range bodies {
		schema, _ := lookUp(body, "content", "application/json", "schema").(object)
		facts.addSchema(route+" "+name, schema)
	}
	parameters, _ := operation["parameters"].([]any)
	for _, parameter := range parameters {
		name := fmt.Sprint(route, " ", lookUp(parameter, "in"), " ", lookUp(parameter, "name"))
		facts.addSchema(name, lookUp(parameter, "schema").(object))
	}
	facts.add("%s needs %v", route, operation["security"])
}
