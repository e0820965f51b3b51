package client

import (
	"reflect"
	"testing"

	"github.com/fogline/fogline/protocol"
)

func TestSharingScenesChangesNothingThatIsRead(t *testing.T) {
	var scenes []*protocol.Scene
	for _, text := range []string{
		`{"type":"battle","id":"a","seat":1,"scene":{"game":"one"}}`,
		`{"type":"battle","id":"b,\"scene\":","seat":2,"scene":{"game":"one"}}`,
		`{"type":"battle","id":"c","scene":{"game":"two"}}`,
		`{"type":"battle","id":"d","scene":{"game":"one"},"seat":3}`,
		`{"type":"battle","id":"e","scene":null}`,
		`{"type":"battle","id":"f","scene":{"game":`,
		`{"type":"pong","scene":{}}`,
	} {
		got, err := parseSharingScenes([]byte(text))
		want, wantErr := protocol.ParseMessage([]byte(text))
		if !reflect.DeepEqual(got, want) || (err == nil) != (wantErr == nil) {
			t.Errorf("%s gave %+v, %v", text, got, err)
		}
		if battle, is := got.(protocol.Battle); is {
			scenes = append(scenes, battle.Scene)
		}
	}
	if scenes[0] != scenes[1] {
		t.Error("one scene was parsed twice")
	}
}
