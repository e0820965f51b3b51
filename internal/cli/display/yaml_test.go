package display

import (
	"testing"
)

func TestAnInspectionKeepsItsOrderAndTypesAsYAML(t *testing.T) {
	got, err := jsonToYAML([]byte(`{"z":18446744073709551615,"id":"12","name":"Zoë","none":"",` +
		`"seats":[{"held":true,"kit":null,"load":0.5},{}],"queue":[],"odd":"a: b\u007f"}`))
	want := `z: 18446744073709551615
id: "12"
name: Zoë
none: ""
seats:
- held: true
  kit: null
  load: 0.5
- {}
queue: []
odd: "a: b\x7F"
`
	if err != nil || string(got) != want {
		t.Errorf("got %v and\n%s\nwant\n%s", err, got, want)
	}
}
