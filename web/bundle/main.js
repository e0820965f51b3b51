var Ao=class extends Error{};function Se(t){throw new Ao(t)}var Fl=t=>t<=4294967295?t:Se("a number is over 32 bits"),zl=t=>t>>>1^-(t&1),Zs=t=>!!t.recent&&!t.wrap,
zn=(t,e)=>e<<-(t.wrap??0)>>>-(t.wrap??0)|0,Ro=(t,e)=>e<<-(t.wrap??0)>>-(t.wrap??0),$n=class{constructor(e){this.bytes=e}bytes;#e=0;get done(){return this.#e===this.
bytes.length}byte(){return this.bytes[this.#e++]??Se("the batch ends early")}uvarint(){for(let e=0,n=1;;n*=128){let o=this.byte();if(e=Fl(e+(o&127)*n),o<128)return e}}take(e){
return e>this.bytes.length-this.#e&&Se("a section is longer than the batch"),this.#e+=e,this.bytes.subarray(this.#e-e,this.#e)}},In=class{constructor(e=new Uint8Array){
this.bytes=e}bytes;#e=0;bit(){return(this.bytes[this.#e>>3]??0)>>7-(this.#e++&7)&1}unsigned(e=0){let n=e;for(;!this.bit();)n++,n>32&&Se("a number is over 32 bit\
s");let o=1;for(let r=0;r<n;r++)o=o*2+this.bit();return Fl(o-2**e)}signed(e=0){return zl(this.unsigned(e))}step(){return-zl(this.unsigned()+1)|0}whole(e,n){let o=this.
signed(e.order);return zn(e,Zs(e)?o+n:o)}};var Xs={skip:1,model:2,kind:3};function jl(t,e,n,o,r){let i=e.map(a=>a.slopes.some(Boolean)?t.bit()?Hl(t,Nl(a)):Nl(a):a);for(let a=e.length;t.bit();){a-=1+t.unsigned(
Xs.skip);let l=i[a]??Se("a change is before the first object");i[a]=t.bit()?void 0:Hl(t,l)}let s=i.filter(a=>a!==void 0);for(let a=e.at(-1)?.id??0;t.bit();)a=a+
t.signed(o)+1>>>0,s.push(ea(t,a,s,n,r));return s.sort((a,l)=>a.id-l.id),s.some((a,l)=>a.id===s[l-1]?.id)&&Se("an id was created while held"),s}function Nl(t){let{
fields:e,values:n,slopes:o}=t;return{...t,values:e.map((r,i)=>zn(r,(n[i]??0)+(o[i]??0)))}}function Hl(t,e){let n=[...e.values],o=[...e.slopes],r=[];for(let[i,s]of e.
fields.entries())if(s.smooth){let a=t.signed();n[i]=zn(s,(n[i]??0)+a),o[i]=Ro(s,(o[i]??0)+a)}else r.push([i,s]);for(let i=r.length;t.bit();){i-=1+t.unsigned();let[
s,a]=r[i]??Se("a change is before the first field");n[s]=zn(a,(n[s]??0)+t.step())}return{...e,values:n,slopes:o}}function ea(t,e,n,o,r){let i=t.bit()?n.at(-1-t.
unsigned(Xs.model))??Se("a model is not held"):void 0,s=i?.kind??t.unsigned(Xs.kind),a=o[s]??Se("a kind is not in the schema"),l=[],d=[];for(let[c,f]of a.entries()){
let h=!i||Zs(f);l.push(h?t.whole(f,r):zn(f,(i.values[c]??0)+t.signed(f.near))),d.push(f.smooth?Ro(f,(i?.slopes[c]??0)+t.signed()):0)}return{id:e,kind:s,fields:a,
values:l,slopes:d}}var qo={objects:[],events:[],marks:new Set},ta={mark:5,regionId:8},na=128;function $o(t,e,n,o=0){let r=jl(t,e.objects,n.objects,o,n.tick),i=[...e.events];for(;t.
bit();)i.push(ea(t,0,i,n.events,n.tick));return{objects:r,events:i.slice(e.events.length),marks:Hh(t,e.marks)}}function Hh(t,e){let n=new Set(e);for(let o=0;t.bit();)
o=o+t.unsigned(ta.mark)>>>0,n.delete(o)||Se("a mark was removed while not held");for(let o=0;t.bit();)o=o+t.unsigned(ta.mark)>>>0,n.has(o)&&Se("a mark was creat\
ed while held"),n.add(o);return n}function _l(t){let[e=0,n=0,o=0,r=0]=t;return t.length===4&&e<=o&&n<=r&&Math.max(o,r)<=na?{left:e,top:n,right:o,bottom:r}:Se("a\
 window is not a block of regions")}function Gl(t,e,n,o){let r=new $n(t),i=new Map;for(let s=e.top;s<e.bottom;s++)for(let a=s*na+e.left;a<s*na+e.right;a++){let l=new In(
r.take(r.uvarint()));i.set(a,$o(l,n.get(a)??qo,o,ta.regionId))}return r.done?i:Se("there are more regions than the window has")}var Vl=1,oa=2,Lr=128,jt={team:1,seat:2,overview:3,own:4,window:5,regions:6},Wl={team:qo,seat:qo,own:qo,regions:new Map},un={epoch:0,tick:0,objects:[],privateObjects:[],
marks:new Set,events:[],privateEvents:[],ack:0,window:{left:0,top:0,right:0,bottom:0},overview:[]},Ul=([t=0])=>t===Vl||t===oa||t>=Lr,Dr=class{#e;#t;#n;#o;#r=un;#i=Wl;#s=!1;constructor(e){
this.#e=e.kinds?.map(n=>n.fields??[])??[],this.#t=e.kinds?.map(n=>n.private??[])??[],this.#o=e.events??[],this.#n=this.#o.map(({fields:n})=>n?.map(o=>({...o,smooth:!1}))??
[])}apply(e){let n;try{n=this.#l(new $n(e))}catch(o){if(!(o instanceof Ao))throw o;n="malformed"}return n!=="stale"&&(this.#s=typeof n=="object"),typeof n=="obj\
ect"&&(this.#r=n),n}#l(e){let n=e.byte();if(n>=Lr){let i=this.#r.tick+1;return this.#s&&n===Lr+i%Lr?this.#a(e,this.#r.epoch,i):"gap"}let o=e.uvarint(),r=e.uvarint();
return n!==Vl&&n!==oa?"malformed":o<this.#r.epoch?"stale":n===oa?this.#a(e,o,r,un,Wl):!this.#s||o>this.#r.epoch||r>this.#r.tick+1?"gap":r<=this.#r.tick?"stale":
this.#a(e,o,r)}#a(e,n,o,r=this.#r,i=this.#i){let s=_h(e),a=q=>new In(s.get(q)),l={objects:this.#e,events:this.#n,tick:o},d=a(jt.seat),c=s.get(jt.window),f=d.bit()?
r.ack+d.step()>>>0:r.ack,h=c?_l(c):r.window;this.#i={team:$o(a(jt.team),i.team,l),seat:$o(d,i.seat,{...l,objects:this.#t}),own:$o(a(jt.own),i.own,l),regions:Gl(
s.get(jt.regions)??new Uint8Array,h,i.regions,l)};let{team:p,seat:u,own:v,regions:L}=this.#i,A=[p,v,...L.values()];return{epoch:n,tick:o,ack:f,window:h,objects:L.
size?jh(A):p.objects,marks:new Set(A.flatMap(({marks:q})=>[...q])),events:A.flatMap(q=>this.#d(q)),privateObjects:u.objects,privateEvents:this.#d(u),overview:s.
has(jt.overview)?Gh(a(jt.overview)):r.overview}}#d({events:e}){return e.flatMap(({kind:n,values:o})=>{let r=this.#o[n];return r?[{kind:n,signal:r,values:o}]:[]})}},
jh=t=>t.flatMap(({objects:e})=>e).sort((e,n)=>e.id-n.id).filter((e,n,o)=>e.id!==o[n-1]?.id);function _h(t){let e=new Map;for(;!t.done;){let n=t.byte();e.has(n)&&
Object.values(jt).includes(n)&&Se("a section appears twice"),e.set(n,t.take(t.uvarint()))}return e}function Gh(t){let e=[];for(let n=t.unsigned();n>0;n--)e.push(
[t.unsigned(),t.unsigned()]);return e}var Wh=32,Fn=class{constructor(e,n){this.requestKeyframe=n;this.#e=new Dr(e)}requestKeyframe;#e;#t=0;read(e){if(!Ul(e))return;let n=this.#e.apply(e);if(typeof n==
"object")return this.#t=0,n;n!=="stale"&&(this.#t%Wh===0&&this.requestKeyframe(),this.#t++)}};var Kl="/signin";function Nn(t,e){let n=t.per||1;return t.unit==="px/tick"?n*e/1e3:t.unit==="turn"?n/360:n}var Br=class{name;traits;placedBy;slots=new Map;constructor(e,n){this.
name=e.name,this.traits=e.traits??{};let o=e.fields?.filter(({name:r,unit:i})=>i==="px"&&/^\w+\.x$/.test(r))??[];this.placedBy=(o.find(({name:r})=>r==="body.x")??
o[0])?.name.slice(0,-2);for(let r of[!1,!0])for(let[i,s]of((r?e.private:e.fields)??[]).entries()){let a=s.smooth||s.unit==="px"||s.unit==="turn";this.slots.set(
s.name,{field:s,index:i,isPrivate:r,continuous:a,steps:Nn(s,n)})}}};var Yl=(t,e,n,o)=>ra(16,[t,e],[n,o]),Jl=(t,e,n)=>ra(17,[t,e],n),Ql=(t,e,n,o)=>ra(18,[],[t,e,n,o]);function ra(t,e,n){let o=n.map(r=>r<<1^r>>31);return Uint8Array.
from([t,...[...e,...o].flatMap(Zl)])}function Zl(t){return t>>>7?[t&127|128,...Zl(t>>>7)]:[t]}var Xl=32,Ar=class{constructor(e,n){this.scene=e;this.send=n;this.#a=setInterval(()=>{this.#l+=e.tick_ms,(this.#r||this.#l+e.tick_ms>250)&&this.#f(),this.#i&&this.#s&&
(this.#s=!this.#c(Ql(...this.#i)))},e.tick_ms)}scene;send;#e=0;#t=0;#n=0;#o=0;#r=!1;#i;#s=!1;#l=0;#a;hold(...e){let n=this.#m(e);n!==this.#t&&(this.#t=n,this.#f())}aim(e,n){
this.#r||=Math.round(e)!==this.#n||Math.round(n)!==this.#o,this.#n=Math.round(e),this.#o=Math.round(n)}look(e,n,o,r){if(!this.scene.map.region)return;let i=a=>Math.
round(a/Xl)*Xl,s=[i(e),i(n),i(Math.abs(o)),i(Math.abs(r))];this.#s||=s.some((a,l)=>a!==this.#i?.[l]),this.#i=s}command(e,n={},o=[]){let r=this.scene.schema.commands??
[],i=r.findIndex(d=>d.name===e);if(i<0)return!1;let s=r[i]?.fields??[],a=s.map(d=>Math.round((n[d.name]??0)*Nn(d,this.scene.tick_ms))),l=r[i]?.list;return o.length>
(l?64-s.length:0)?!1:(l&&a.push(...o.map(d=>Math.round(d*Nn(l,this.scene.tick_ms)))),this.#e++,this.#c(Jl(this.#e,i,a)))}resume(e){this.#t=this.#m(e.#d),this.#e=
0,this.aim(e.#n,e.#o),this.#i=e.#i,this.#s=!0,this.#f()}carryOn(e){this.hold(...e.#d)}stop(){clearInterval(this.#a),this.#a=void 0}get#d(){return this.scene.schema.
keys?.filter((e,n)=>this.#t&1<<n)??[]}#m(e){return this.scene.schema.keys?.reduce((n,o,r)=>e.includes(o)?n|1<<r:n,0)??0}#f(){this.#r=!1,this.#l=0,this.#e++,this.#c(
Yl(this.#e,this.#t,this.#n,this.#o))}#c(e){return this.#a!==void 0&&this.send(e)}};function Io(t,e){return t%e}var Et=class t{constructor(e,n,o,r,i=[],s=new Uint8Array){this.width=e;this.height=n;this.cell=o;this.heights=r;this.textures=i;this.ground=s;this.columns=Math.
ceil(e/o),this.rows=Math.ceil(n/o)}width;height;cell;heights;textures;ground;columns;rows;static of(e){let n=o=>Uint8Array.from(atob(o??""),r=>r.charCodeAt(0));
return new t(e.width,e.height,e.cell,n(e.heights),e.textures,n(e.ground))}cellHeight(e,n){return this.heights[this.#e(e,n)]??0}textureAt(e,n){return this.textures[this.
ground[this.#e(Math.floor(e/this.cell),Math.floor(n/this.cell))]??0]}nearest({x:e,y:n}){return{x:Math.max(0,Math.min(this.width,e)),y:Math.max(0,Math.min(this.height,
n))}}clears(e,n){let o=Math.ceil(Math.hypot(n.x-e.x,n.y-e.y)/this.cell);for(let r=1;r<o;r++){let i=s=>e[s]+(n[s]-e[s])*r/o;if(i("z")<this.heightAt(i("x"),i("y")))
return!1}return!0}#e(e,n){let o=Math.max(0,Math.min(this.columns-1,e));return Math.max(0,Math.min(this.rows-1,n))*this.columns+o}heightAt(e,n){let o=e/this.cell-
.5,r=n/this.cell-.5,i=Math.floor(o),s=Math.floor(r),a=o-i,l=this.cellHeight(i,s)*(1-a)+this.cellHeight(i+1,s)*a,d=this.cellHeight(i,s+1)*(1-a)+this.cellHeight(i+
1,s+1)*a;return l+(d-l)*(r-s)}};var it=class{#e={};on(e,n,o){let r=this.#e[e]??new Set;this.#e[e]=r.add(n);let i=()=>r.delete(n);return o?.aborted&&i(),o?.addEventListener("abort",i),i}next(e){
return new Promise(n=>{let o=this.on(e,(...r)=>{o(),n(r[0])})})}emit(e,...n){for(let o of this.#e[e]??[])o(...n)}};var Rr=class{constructor(e,n,o){this.id=e;this.kind=n;this.view=o}id;kind;view;shared=[];private;upcoming;has(e){let n=this.kind.slots.get(e);return n!==void 0&&
(!n.isPrivate||this.private!==void 0)}get(e,n=0){let o=this.kind.slots.get(e),r=o&&(o.isPrivate?this.private:this.shared)?.[o.index];if(!o||r===void 0)return n;
let i=o.continuous&&!o.isPrivate?this.upcoming?.[o.index]:void 0,s=i===void 0?0:Ro(o.field,i-r);return(r+s*this.view.fraction)/o.steps}get team(){return this.get(
"object.team",-1)}get seat(){return this.get("object.seat",-1)}get remembered(){return this.get("fog.remembered")!==0}};var Hn=class extends it{constructor(n,o){super();this.scene=n;this.kinds=o}scene;kinds;entities=new Map;marks=new Map;frame=un;fraction=0;cut=!1;get tick(){return this.
frame.tick+this.fraction}get crowds(){let{width:n,region:o=0}=this.scene.map,{left:r,top:i,right:s,bottom:a}=this.frame.window,l=o/2,d=Math.ceil(n/l);return this.
frame.overview.flatMap(([c,f],h)=>{let p=(h%d+.5)*l,u=(Math.floor(h/d)+.5)*l,v=p>r*o&&p<s*o&&u>i*o&&u<a*o;return c+f>0&&!v?[{x:p,y:u,size:l,friends:c,others:f}]:
[]})}secondsUntil(n){return(n-this.tick)*this.scene.tick_ms/1e3}having(n){return[...this.entities.values()].filter(o=>o.has(n))}apply(n){let{entities:o,marks:r}=this,
i=this.frame!==un&&n.tick===this.frame.tick,s=this.#e(n);this.marks=new Map([...n.marks].map(a=>[a,r.get(a)??this.#t(a)])),this.cut=n.epoch!==this.frame.epoch||
n.tick>this.frame.tick+1,this.frame=n;for(let a of o.values())this.entities.get(a.id)!==a&&this.emit("remove",a);for(let a of s)this.emit(o.get(a.id)===a?"updat\
e":"create",a);for(let a of r.values())this.marks.has(a.id)||this.emit("markRemove",a);for(let a of this.marks.values())r.has(a.id)||this.emit("markCreate",a);if(!i)
for(let a of[...n.events,...n.privateEvents])this.emit("event",this.#n(a));this.emit("tick",n)}#e(n){let o=new Map(n.privateObjects.map(s=>[s.id,s.values])),r=new Map,
i=[];for(let{id:s,kind:a,values:l}of n.objects){let d=this.kinds[a];if(!d)continue;let c=this.entities.get(s),f=c?.kind===d?c:new Rr(s,d,this),h=o.get(s);(f!==c||
!ed(f.shared,l)||!ed(f.private,h))&&i.push(f),f.shared=l,f.private=h,f.upcoming=void 0,r.set(s,f)}return this.entities=r,i}#t(n){let{width:o,mark_size:r}=this.scene.
map,i=Math.ceil(o/r);return{id:n,size:r,x:(n%i+.5)*r,y:(Math.floor(n/i)+.5)*r}}#n({signal:n,values:o}){let r=n.fields?.map((i,s)=>[i.name,(o[s]??0)/Nn(i,this.scene.
tick_ms)]);return{name:n.name,values:Object.fromEntries(r??[])}}};function ed(t,e){return t===e||t!==void 0&&e!==void 0&&t.every((n,o)=>n===e[o])}var jn=class{id;seat;team;watched;scene;kinds;catalog;terrain;scenery;view;controls;roster=new Map;carried;constructor({id:e,seat:n,team:o,scene:r},i){this.watched=
!i,this.id=e,this.seat=n,this.team=o,this.scene=r,this.kinds=(r.schema.kinds??[]).map(s=>new Br(s,r.tick_ms)),this.catalog=Object.fromEntries(this.kinds.map(({name:s,
traits:a})=>[s,a])),this.terrain=Et.of(r.map),this.scenery=(r.map.scenery??[]).flatMap(s=>{let a=this.kinds[s.kind];return a?[{...s,kind:a}]:[]}),this.view=new Hn(
r,this.kinds),this.controls=new Ar(r,i??(()=>!1)),i||this.controls.stop()}continuesIn({id:e,seat:n,scene:o}){return e===this.id&&n===this.seat&&JSON.stringify(o)===
JSON.stringify(this.scene)}leadsTo({id:e,scene:n}){let o=n.game===this.scene.game&&n.mode===this.scene.mode;return e!==this.id&&o&&n.world!==void 0&&this.scene.
world!==void 0}get zone(){let{world:e}=this.scene;return e?.zones?.find(({name:n})=>n===e.zone)}teamOf(e){return Io(e,this.scene.teams)}};var st={replaced:4e3,wrongProtocol:4001,tokenRefused:4002,kicked:4004,banned:4005},Oe={name:24,chat:280,leastPassword:8,password:128,leastClanTag:2,clanTag:5,clanMembers:200,
blocked:500};var qr=class{constructor(e){this.original=e}original;gateways=[];#e=-1;#t=[];#n=[];reset(){this.#e=-1,this.#n=[]}prefer(e){this.gateways=[...new Set([...e,...this.
gateways])]}markLost(e){this.#n=[...this.#n.filter(n=>n!==e),e],this.#t=[]}next(){let e=0;if(this.#t.length===0){let o=new Set([...this.gateways.flatMap(i=>this.#o(
i)),this.original]);this.#t=[...[...o].filter(i=>!this.#n.includes(i)),...this.#n];let r=Math.min(250*2**this.#e,2e3);this.#e++,this.#e>0&&(e=r*(1+Math.random())/
2)}let n=Math.min(1500*2**this.#e,6e3);return{url:this.#t.shift()??this.original,pauseMs:e,timeoutMs:n}}#o(e){return(/^(wss|https):/.test(this.original)?/^https:\/\//:
/^https?:\/\//).test(e)?[`${e.replace(/^http/,"ws").replace(/\/$/,"")}/ws`]:[]}};var td=[...Object.values(st),1002,1007,1008,1009],Uh=["banned","bad_token"],$r={code:1006,reason:"the server does not answer"},Kh=500,Yh={beforePing:2,afterPing:3},
Jh={beforePing:4,afterPing:10},Qh=4,Zh=2,nd=1e4,Xh=6e3,Ir=class extends it{constructor(n,o){super();this.options=n;this.isUrgent=o;if(this.#e=new qr(n.url),this.#t=
n.reconnectMs??12e4,!(this.#t>=0))throw new RangeError(`reconnectMs must be 0 or more, not ${n.reconnectMs}`);this.#n=n.login,this.#r=n.token,this.#i=n.refreshToken,
this.battle=n.battle,this.#a=n.battle!==void 0&&this.#t>0,this.#m=!this.#a,this.#b(n.url,nd)}options;isUrgent;followsFriends;ping;online=!1;battle;#e;#t;#n;#o=Math.
random().toString(36).slice(2);#r;#i;#s;#l="";#a;#d=!1;#m;#f=!1;#c;#h;#p;#u=0;#y=0;#g=0;send(n){return!this.online||this.#s?.readyState!==this.#s?.OPEN?!1:(this.#s?.
send(n instanceof Uint8Array?n:JSON.stringify(n)),!0)}storeTokens({token:n,refresh_token:o}){this.#n=void 0,this.#r=n,this.#i=o,this.emit("tokens",{token:n,refresh_token:o})}close(){
clearTimeout(this.#p),this.#S()}#b(n,o){let{WebSocket:r=WebSocket}=this.options,i=new r(n);this.#s=i,this.#l=n,this.#h=setTimeout(()=>this.#w($r),o),this.#f=!1,
i.binaryType="arraybuffer",i.onopen=()=>this.#v(i),i.onerror=()=>{};let s;i.onclose=({code:a,reason:l})=>this.#w({code:a,reason:l,...s&&{refusal:s}}),i.onmessage=
({data:a})=>{if(this.#y=0,this.#g=0,typeof a!="string")return this.emit("binary",new Uint8Array(a));let l=JSON.parse(a);l.type==="error"&&(!this.online||Uh.includes(
l.code))?s=l:this.#x(l)}}#v(n){this.#f=!0,this.#m&&(clearTimeout(this.#h),this.#h=setTimeout(()=>this.#w($r),nd));let o={type:"hello",protocol:1,name:this.options.
name,login:this.#n,token:this.#r,refresh_token:this.#i,battle:this.battle,responsive:!0,instance:this.#o,follow_friends:this.followsFriends};n.send(JSON.stringify(
o))}#x(n){switch(n.type){case"welcome":this.online=!0,this.#m&&this.#C(),this.#m=!1,this.#e.gateways=n.gateways??[],this.#a=this.#t>0,this.#u=0,this.#k();break;case"\
gateways":this.online?this.#e.gateways=n.urls??[]:(this.#e.prefer(n.urls??[]),this.#f=!1);break;case"pong":this.ping=od()-n.id>>>0;break}this.emit("message",n),
(n.type==="welcome"||n.type==="tokens")&&this.storeTokens(n)}#k(){clearTimeout(this.#h),this.#h=setTimeout(()=>{this.#u++,this.#y++,this.#k()},Kh),this.#u===Zh&&
this.#C();let n=this.#a&&this.isUrgent()?Yh:Jh,o=this.#y>=n.beforePing;o&&this.#g++,o&&this.#g>n.afterPing?this.#w($r):(this.#g===1||this.#u%Qh===0)&&this.send(
{type:"ping",id:od()})}#C(){clearTimeout(this.#p),this.#p=void 0,this.#d=!1,this.#c=void 0,this.#e.reset()}#w(n){let o=this.online;if(this.#S(),this.#m){this.#P(
n);return}if(!this.#a||this.#d||td.includes(n.code)){this.#M(n);return}n.refusal&&(this.#c=n),this.#p??=setTimeout(()=>this.#O(n),Math.min(this.#t,2**31-1)),o&&
this.#e.markLost(this.#l),this.#T(),o&&this.emit("lost",n)}#P(n){let o=n===$r&&this.#p===void 0;if(this.#f||o||td.includes(n.code)){this.#M(n);return}if(n.refusal&&
(this.#c=n),this.#d){this.#M(this.#c??n);return}this.#p??=setTimeout(()=>{this.#d=!0,this.#f||this.#M(this.#c??n)},Xh),this.#T()}#T(){let{url:n,pauseMs:o,timeoutMs:r}=this.#e.
next();this.#h=setTimeout(()=>{try{this.#b(n,r)}catch{this.#T()}},o)}#O({code:n}){this.#d=!0;let o={code:n,reason:`no gateway answered for ${this.#t/1e3} s`};this.
online||this.#M(this.#c??o)}#M(n){this.close(),this.emit("closed",n)}#S(){clearTimeout(this.#h);let n=this.#s;this.online=!1,this.#s=void 0,this.ping=void 0,n&&
(n.onopen=null,n.onmessage=null,n.onclose=null,n.close(1e3))}},od=()=>performance.now()>>>0;var rd=["friends","befriend","unfriend"];function id(t,e){if(t?.friends?.some(({id:n})=>n===e.id))return{...t,friends:t.friends.map(n=>n.id===e.id?e:n)}}var Ee=class extends Error{name="RequestError";code;retryAfter;constructor({code:e,message:n,retry_after:o}){super(n),this.code=e,this.retryAfter=o}},zr=class{constructor(e){
this.send=e}send;#e=new Map;#t=0;#n=!1;make(e,n){return new Promise((o,r)=>{let i=++this.#t,s={type:"request",id:i,op:e,args:n};if(this.#n)throw sd();let[a,l]=e===
"save"?[32768,"too_large"]:[4096,"bad_request"];if(new TextEncoder().encode(JSON.stringify(s)).length>a)throw new Ee({code:l,message:`that is too long to send; \
the most is ${a} bytes`});let d={message:s,sent:!1,resolve:o,reject:r};this.#e.set(i,d),d.sent=this.send(s)})}flush(){for(let e of this.#e.values())e.sent||=this.
send(e.message)}answer({id:e,result:n,error:o}){let r=this.#e.get(e);this.#e.delete(e),o?r?.reject(new Ee(o)):r?.resolve(n??{})}failSent(){let e={code:"unavaila\
ble",message:"the connection was lost before the answer came"};for(let[n,{sent:o}]of this.#e)o&&this.answer({id:n,error:e})}close(){this.#n=!0;for(let{reject:e}of this.#e.
values())e(sd());this.#e.clear()}},sd=()=>new Ee({code:"closed",message:"the client is closed"});function _n(){return crypto.getRandomValues(new Uint32Array(4)).
join("-")}var zo=class extends it{welcome;tokens;profile;standing;party;friends;blocked;battle;pause;#e;#t=new zr(e=>this.#e.send(e));#n;#o=!1;#r=!1;#i;#s;#l=!1;constructor(e){
super();let n=new Ir(e,()=>this.battle!==void 0||this.#i!==void 0);n.on("message",o=>this.#d(o)),n.on("binary",o=>this.#u(o)),n.on("tokens",o=>{this.tokens=o,this.
emit("tokens",o)}),n.on("lost",o=>{this.#t.failSent(),this.#o=!1,this.#r=!0,this.emit("reconnecting",o)}),n.on("closed",o=>{this.close(),this.emit("closed",o)}),
this.#e=n}get ping(){return this.#e.ping}get reconnecting(){return this.#r}play(e,n,{parameters:o,vehicle:r}={}){this.#i={type:"play",game:e,mode:n,parameters:o,
vehicle:r},this.#l=!1,this.#g(this.#i)}leave(){this.#a("leave")}surrender(){this.#a("surrender")}async request(e,...[n]){e==="friends"&&(this.#e.followsFriends=
!0);let o=await this.#t.make(e,n);return rd.includes(e)&&(this.friends=o),(e==="block"||e==="unblock"||e==="blocked")&&(this.blocked=o.players,this.emit("blocke\
d",this.blocked)),(e==="change_password"||e==="sign_out_everywhere"||e==="unlink")&&this.#e.storeTokens(o),o}blocks(e){return this.blocked?.some(n=>n.id===e)??!1}close(){
this.#o=!1,this.#r=!1,this.#y(),this.#e.close(),this.#t.close()}#a(e){this.#i=void 0,this.#s=this.#e.battle===void 0?void 0:e,this.#g({type:e})}#d(e){switch(e.type){case"\
welcome":this.#m(e);break;case"reply":this.#t.answer(e);break;case"profile":this.profile=e,this.emit("profile",e);break;case"standing":this.standing=e,this.emit(
"standing",e);break;case"party":this.party=e,this.emit("party",e);break;case"games":this.welcome&&(this.welcome.games=e.games),this.emit("games");break;case"fri\
ends":this.friends=e,this.emit("friends",e);break;case"presence":{let n=id(this.friends,e);n&&(this.friends=n,this.emit("presence",e));break}case"clan_changed":
this.emit("clan_changed",e);break;case"chat":this.emit("chat",e);break;case"notice":this.emit("notice",e);break;case"reward":this.emit("reward",e);break;case"ba\
ttle":this.#f(e);break;case"roster":this.#c(e.seats??[]);break;case"roster_change":{let n=new Set(e.freed),o=[...this.battle?.roster.values()??[]].filter(({seat:r})=>!n.
has(r));this.#c([...o,...e.seats??[]]);break}case"carried":this.battle?.id===e.battle&&(this.battle.carried=e,this.emit("carried",e));break;case"paused":this.#h(
e);break;case"gate_refused":this.emit("gateRefused",e);break;case"announcement":this.emit("announcement",e.message);break;case"ended":this.#y(),this.#p(),this.emit(
"ended",e);break;case"error":{let n=this.#l&&e.code==="in_battle";if(this.#l=!1,n)break;this.#i=void 0,this.emit("refused",e);break}}this.#r&&this.#o&&this.welcome&&
(this.#r=!1,this.emit("reconnected",this.welcome))}#m(e){let n=!this.welcome;this.welcome=e,this.#e.battle===void 0&&(this.#l=this.#i!==void 0,this.#p()),this.#t.
flush(),n&&this.emit("welcome",e)}#f(e){let n=this.battle,o=this.#e.battle===e.id,r=!o&&n?.leadsTo(e)===!0;!o&&!r&&(this.#i=void 0,this.#s=void 0),this.#e.battle=
e.id,this.#n=new Fn(e.scene.schema,()=>this.#g({type:"resync"}));let i=n?.continuesIn(e)?n:new jn(e,s=>this.#g(s));this.battle=i,i!==n&&n?.controls.stop(),this.#p(),
n&&o&&(i.roster=n.roster,i.controls.resume(n.controls)),n&&r&&i.controls.carryOn(n.controls),this.pause&&this.#h({paused:!1}),i!==n&&this.emit("battle",i)}#c(e){
this.battle&&(e.sort((n,o)=>n.seat-o.seat),this.battle.roster=new Map(e.map(n=>[n.seat,n])),this.emit("roster",this.battle))}#h(e){this.pause=e.paused?e:void 0,
this.emit("paused",e)}#p(){this.#o||(this.#o=!0,this.#s&&this.#g({type:this.#s}),this.#i&&this.#g(this.#i))}#u(e){let n=this.#n?.read(e);n&&this.battle?.view.apply(
n)}#y(){this.battle?.controls.stop(),this.battle=void 0,this.pause=void 0,this.#n=void 0,this.#e.battle=void 0,this.#s=void 0}#g(e){return this.#o&&this.#e.send(
e),this.#o}};function ft(t,e,n=0){let o=Math.max(0,-t.secondsUntil(e.get("fog.since"))-n),r=e.kind.traits.projectile?.gravity??0,i=s=>e.get(`projectile.${s}`)+e.get(`project\
ile.v${s}`)*o;return{x:i("x"),y:i("y"),z:i("z")-r*o*o/2}}var ep=.008;function ia(t,e,n,o=3){for(let r=0;r<=o;r+=ep){let i=ft(t,e,-r),s=n.heightAt(i.x,i.y);if(i.
z<=s)return{...i,z:s,seconds:r}}}function Fo(t,e,n){let{placedBy:o,traits:r}=e.kind;if(o===void 0)return;if(o==="projectile")return ft(t,e);let i=e.get(`${o}.x`),
s=e.get(`${o}.y`),a=r.flight?.altitude??r.body?.altitude??0,l=e.get(`${o}.z`,n.heightAt(i,s)+e.get(`${o}.lift`,a));return{x:i,y:s,z:l}}var No=class{constructor(e){this.tickMs=e}tickMs;#e=[];#t=[];#n={tick:0,at:Number.NEGATIVE_INFINITY,origin:0};#o={tick:Number.NEGATIVE_INFINITY,at:0,drift:0};#r;get fellBehind(){
return this.#i>1e3&&this.#o.drift<=1e3}get catchingUp(){return this.#i<-this.tickMs}isBetweenBursts(e){return this.#r?this.#n.origin-this.#r.originBefore>1e3&&e-
this.#r.improvedAt<500:!1}get#i(){return this.#n.origin-(this.#o.origin??this.#n.origin)}noteArrival(e,n){let o=n-e*this.tickMs;n-this.#n.at>this.tickMs/4&&(this.#e=
[...this.#e.slice(-127),o]),Number.isFinite(this.#n.at)&&this.#s(o,n),this.#n={tick:e,at:n,origin:o}}tickAt(e){let{tickMs:n}=this,o=Math.max(0,e-this.#o.at),r=this.#o.
tick+o/n,i=(e-this.#l())/n-1,s=i-r,a=Math.abs(s)*n>1e3?i:r+s*Math.min(1,o/500),l=Math.min(Math.max(a,this.#o.tick),this.#n.tick);return this.#o={tick:l,at:e,origin:this.#n.
origin,drift:this.#i},this.#t=this.#e,l}jumpToTarget(){this.#o.tick=Number.NEGATIVE_INFINITY}discardNewSamples(){this.#e=this.#t}#s(e,n){let o=this.#n.origin;e-
o>1e3?this.#r={originBefore:o,earliestOrigin:e,improvedAt:Number.NEGATIVE_INFINITY}:this.#r&&e<this.#r.earliestOrigin-this.tickMs&&(this.#r={...this.#r,earliestOrigin:e,
improvedAt:n})}#l(){let{origin:e}=this.#n,n=this.#e.filter(o=>Math.abs(o-e)<=300).sort((o,r)=>o-r);return n[Math.floor(n.length*.98)]??e}};var gn=class extends Hn{constructor(n,o=()=>performance.now()){super(n.scene,n.kinds);this.now=o;this.#t=new No(n.scene.tick_ms),n.on("tick",r=>this.#s(r)),n.frame!==
un&&this.#s(n.frame)}now;#e=[];#t;#n=-1;#o=!1;advance(n=this.now()){let{fellBehind:o,catchingUp:r}=this.#t;this.#o||=o;let i=this.#o&&(o||r||this.#t.isBetweenBursts(
n));i&&this.#t.discardNewSamples(),this.#o&&this.#t.jumpToTarget();let s=this.#t.tickAt(n);if(i)return;for(this.#o&&this.#l(s);this.#e[0]&&this.#r(this.#e[0],s);)
this.#a(this.#e.shift());let a=this.#e[0];if(a?.tick===this.frame.tick+1){this.fraction=Math.max(this.fraction,s-this.frame.tick);for(let{id:l,kind:d,values:c}of a.
objects){let f=this.entities.get(l);f&&f.kind===this.kinds[d]&&!op(f,c)&&(f.upcoming=c)}}}#r(n,o){return this.#i(n,o)||n.epoch!==this.frame.epoch}#i(n,o){return n.
tick<=o||n.epoch!==this.#n}#s(n){n.epoch!==this.#n&&(this.#t=new No(this.scene.tick_ms)),this.#n=n.epoch,this.#t.noteArrival(n.tick,this.now()),this.#e.push(n),
!(this.#e.length*this.scene.tick_ms<=1e3)&&(this.#e.shift(),this.#o=!0)}#l(n){for(;this.#e[1]&&this.#i(this.#e[1],n);)this.#e.shift();this.#o=!1;let o=this.#e.shift();
this.#a(o&&{...o,events:[],privateEvents:[]})}#a(n){this.fraction=0,n&&this.apply(n)}},np=96;function op({kind:t,shared:e},n){return["x","y"].some(o=>{let r=t.slots.
get(`${t.placedBy}.${o}`);return r!==void 0&&Math.abs((n[r.index]??0)-(e[r.index]??0))>np*r.steps})}async function Ho(t){return(await ld(ad(t,Kl))).methods??[]}function sa(t,e,n){let o=ad(t,e);return o.searchParams.set("return",n),ld(o)}function ad(t,e){let n=new URL(
t);return n.pathname=n.pathname.replace(/\/([^/]*\.html|ws)?$/,"").concat("/"),new URL(e.replace(/^\//,""),n)}async function ld(t){let e=await fetch(t);if(e.ok)
return e.json();let n={code:"unavailable",message:`the server cannot be reached (status ${e.status})`};throw new Ee(await e.json().catch(()=>n))}var dd=2e3,ip=8,jo=class extends it{showing;battle;#e;#t;#n=new Map;#o;#r;#i=0;#s={battleMs:0,realMs:0};constructor({url:e,ticket:n,cue:o,WebSocket:r=WebSocket}){
super();let i=new r(e);this.#e=i,i.binaryType="arraybuffer",i.onopen=()=>this.#c({...o,type:"watch",protocol:1,ticket:n}),i.onerror=()=>{},i.onclose=({code:s,reason:a})=>this.#h(
{code:s,reason:a,...this.#r&&{refusal:this.#r}}),i.onmessage=({data:s})=>{this.#i=0,this.#r=void 0,typeof s=="string"?this.#d(JSON.parse(s)):this.#f(new Uint8Array(
s))},this.#t=setTimeout(()=>this.#l(),dd)}cue(e){this.showing&&this.#c({...e,type:"cue"})}playback(e){return new gn(e.view,()=>this.#a())}close(){clearTimeout(this.#t),
this.#e.onopen=null,this.#e.onmessage=null,this.#e.onclose=null,this.#e.close(1e3)}#l(){if(this.#i++,this.#i>ip){this.#h({code:1006,reason:"the server does not \
answer"});return}this.#t=setTimeout(()=>this.#l(),dd),this.#i>1&&this.#c({type:"ping",id:0})}#a(){return this.#s.battleMs+(performance.now()-this.#s.realMs)*(this.
showing?.speed??100)/100}#d(e){switch(e.type){case"showing":this.#m(e);break;case"roster":if(this.#n=new Map(e.seats?.map(n=>[n.seat,n])),!this.battle)break;this.
battle.roster=this.#n,this.emit("roster",this.battle);break;case"paused":this.emit("paused",e);break;case"ended":this.close(),this.emit("ended",e);break;case"er\
ror":this.#r=e,this.showing&&this.emit("refused",e);break}}#m(e){let{battle:n,epoch:o,team:r,seat:i,cut:s,scene:a=this.battle?.scene}=e;a&&(this.#s={battleMs:this.#a(),
realMs:performance.now()},this.showing=e,this.#o=new Fn(a.schema,()=>this.#c({type:"resync"})),(s||!this.battle)&&(this.battle=new jn({id:n,epoch:o,seat:i,team:r,
scene:a}),this.battle.roster=this.#n,this.emit("battle",this.battle)),this.emit("showing",e))}#f(e){let n=this.#o?.read(e);n&&this.battle?.view.apply(n)}#c(e){this.#e.
readyState===this.#e.OPEN&&this.#e.send(JSON.stringify(e))}#h(e){this.close(),this.emit("closed",e)}};var Gn=window.parent!==window;function cd(){Gn&&(addEventListener("pointerdown",()=>window.focus(),{capture:!0}),addEventListener("wheel",sp,{passive:!1}),addEventListener(
"click",ap))}function sp(t){t.target instanceof HTMLCanvasElement&&t.preventDefault()}function ap(t){let e=t.target instanceof Element?t.target.closest("button"):
null;e?.type!=="submit"||!e.form||(t.preventDefault(),e.form.reportValidity()&&e.form.dispatchEvent(new SubmitEvent("submit",{cancelable:!0})))}var Fr=class{constructor(e){this.name=e}name;#e=new Map;get(e){return this.#e.get(e)??this.#t(n=>n.getItem(e))??void 0}set(e,n){this.#e.set(e,n),this.#t(o=>{o.setItem(
e,n),this.#e.delete(e)})}remove(e){this.#e.delete(e),this.#t(n=>n.removeItem(e))}keys(){return[...new Set([...this.#t(Object.keys)??[],...this.#e.keys()])]}get isDurable(){
return this.#e.size===0&&this.#t(e=>e.length)!==void 0}#t(e){try{return e(window[this.name])}catch{return}}},Ue=new Fr("localStorage"),yn=new Fr("sessionStorage"),
_=class{constructor(e,n=yn){this.key=e;this.store=n}key;store;get value(){try{return JSON.parse(this.store.get(this.key)??"null")??void 0}catch{return}}set value(e){
e===void 0?this.store.remove(this.key):this.store.set(this.key,JSON.stringify(e))}},md=new Set;function yt(t){return md.add(t),new _(t)}function aa(){for(let t of yn.
keys())md.has(t)||yn.remove(t)}var la="guest:",_o=t=>new _(la+t,Ue),bn=new _("forgotten-guests",Ue),lp=100,dp=5e3,Nr=Promise.resolve();function da(){return Ue.keys().filter(t=>t.startsWith(la)).
flatMap(t=>_o(t.slice(la.length)).value??[]).filter(({name:t,refresh_token:e})=>typeof t=="string"&&typeof e=="string").sort((t,e)=>t.name.localeCompare(e.name)||
t.id.localeCompare(e.id))}var Go=t=>_o(t).value;function ca(t){let e=Go(t.id)?.refresh_token!==t.refresh_token;_o(t.id).value=t,bn.value?.includes(t.id)&&(bn.value=
bn.value.filter(n=>n!==t.id)),e&&Wn()}function ma(t){Go(t)&&(_o(t).value=void 0,bn.value=[...bn.value??[],t].slice(-lp),Wn())}async function fd(t){return Ue.isDurable?
!0:(await Nr,(await hd([]).catch(()=>[])).some(e=>e.id===t))}function Wn(){return Nr=Nr.then(async()=>{let t=da().map(e=>e.refresh_token);for(let e of await hd(
t).catch(()=>[]))Go(e.id)||bn.value?.includes(e.id)||(_o(e.id).value={...e,token:"",guest:!0})}),Nr}async function hd(t){return window.origin==="null"?[]:(await(await fetch(
"signin/guests/sync",{method:"PUT",headers:{"Content-Type":"application/json"},body:JSON.stringify({refresh_tokens:t,forgotten:bn.value,secure:location.protocol===
"https:"||Gn&&isSecureContext,framed:Gn}),keepalive:!0,signal:AbortSignal.timeout(dp)})).json()).guests??[]}var Lt=new _("player",Ue),Vo=new _("player"),pd=new _("player-id"),Hr=t=>new _(`open:${t}`,Ue),jr=_n(),Wo;function Vn(){let e=[...[Lt.value,Vo.value].flatMap(n=>n?.
guest===!1?n:[]),...da()];return e.filter((n,o)=>e.findIndex(({id:r})=>r===n.id)===o)}var _r=t=>Vn().find(e=>e.id===t),fa=()=>pd.value??Vo.value?.id,ud=()=>_r(fa()),
Gr=({id:t})=>(Hr(t).value??jr)!==jr;function gd({welcome:t,profile:e,tokens:n}){if(!t||!n)return;let{id:o,name:r}=e??t.player,i={id:o,name:r,...n,guest:e?.guest??
yd(n.refresh_token)};if(Wo=o,Hr(o).value=jr,pd.value=o,Vo.value=void 0,i.guest)ca(i),Lt.value?.id===o&&(Lt.value=void 0);else{let a=Ue.isDurable&&(Lt.value?.id??
o)===o?Lt:Vo;a.value=i,ma(o)}}function ha(){Wo&&Hr(Wo).value===jr&&(Hr(Wo).value=void 0),Wo=void 0}function Wr(t){(t===void 0||(fa()??t)!==t)&&aa()}function Vr(t){
ma(t),Lt.value?.id===t&&(Lt.value=void 0),fa()===t&&aa()}function yd(t){try{let e=t.split(".")[1]??"";return JSON.parse(atob(e.replaceAll("-","+").replaceAll("_",
"/"))).exp===void 0}catch{return!0}}function bd(t){let e=t.value;if(!e?.id||e.guest!==void 0)return;let n={...e,guest:yd(e.refresh_token)};n.guest&&!Go(n.id)&&ca(
n),Ue.isDurable&&(t.value=n.guest&&t===Lt?void 0:n)}bd(Lt);bd(Vo);addEventListener("pagehide",ha);var Le=t=>t.replace(/^./u,e=>e.toUpperCase()).replace(/[^.!?…]$/u,"$&."),ke=(t,e)=>`${t.toLocaleString("en")} ${e}${t===1?"":"s"}`,Ur=t=>`${t<0?"\u2212":"+"}${Math.
abs(t).toLocaleString("en")}`,cp=new Intl.PluralRules("en",{type:"ordinal"}),mp={one:"st",two:"nd",few:"rd"},_t=t=>`${t}${mp[cp.select(t)]??"th"}`;function bt(t){
return t<100?ke(Math.max(1,Math.round(t)),"second"):t<6e3?ke(Math.round(t/60),"minute"):t<48*3600?ke(Math.round(t/3600),"hour"):ke(Math.round(t/86400),"day")}var Uo=t=>t>=
60&&t%60===0?ke(t/60,"minute"):ke(t,"second"),Ke=t=>new Date(t*1e3).toLocaleString(void 0,{month:"short",day:"numeric",hour:"numeric",minute:"2-digit"}),T=t=>t.
replaceAll(/[_-]/g," ").replace(/^./u,e=>e.toUpperCase());function Ye(t){let e=Math.max(0,Math.ceil(t));return`${Math.floor(e/60)}:${String(e%60).padStart(2,"0")}`}
function Gt({name:t,clan_tag:e}){let n=t.replaceAll("[","(").replaceAll("]",")");return e?`[${e}] ${n}`:n}function ua(t,e){let n=e?`The ban ends in ${bt(e)}.`:"The ban has no end.";return t?`Reason: ${Le(t)} ${n}`:n}var vd="The server cannot be reached.",pa="This pa\
ge is out of date. Please reload it.",wd={unknown_game:"That game is no longer on offer.",unknown_mode:"That mode is no longer on offer.",unknown_vehicle:"That \
vehicle is no longer on offer.",unknown_item:"That item is no longer on offer.",too_little_money:"You cannot afford that.",too_few_items:"You do not have enough\
 of that item.",inventory_full:"You have no room for that. Use or sell some items first.",unknown_quest:"That quest is no longer on offer.",unknown_method:"That\
 way to sign in is no longer on offer.",bad_parameter:"Those settings are no longer on offer.",unknown_message:pa,key_reused:pa,closed:vd},De=class extends Error{};
function Un({code:t,message:e,retry_after:n}){return t==="banned"?`This account is banned. ${ua(e,n)}`:t==="muted"&&n?`You are muted until ${Ke(Date.now()/1e3+n)}\
.`:wd[t]?(console.warn(t,e),wd[t]):Le(e)}function wn({code:t,reason:e,refusal:n}){return n?Un(n):(e&&console.warn(t,e),t===st.wrongProtocol?pa:t===1009?"What yo\
u entered is too long.":t===1013?"The server is busy. Try again in a moment.":t===1001||t===1006?vd:"The server closed the connection.")}function wt(t){return t instanceof
De?Le(t.message):t instanceof Ee?Un({code:t.code,message:t.message,retry_after:t.retryAfter}):(console.warn(t),"That did not work. Check your connection, and tr\
y again.")}var Kr=new _("visit"),fp=500;async function kd({name:t,start:e=""}){return{method:t,...await sa(location.href,e,location.origin+location.pathname)}}async function Yr(t,e){
if(Gn||!yn.isDurable)return hp(t);let{url:n,...o}=await kd(t);Kr.value={...o,purpose:e},location.assign(n)}async function hp(t){if(window.origin==="null")throw new De(
`${t.title} cannot be used on this site`);let e=open("","_blank","popup,width=520,height=680");if(!e)throw new De("allow pop-up windows for this site, and try a\
gain");try{let n=await kd(t);return e.location.replace(n.url),Cd(await pp(e),n)}finally{e.close()}}function pp(t){return new Promise(e=>{let n=i=>{clearInterval(
r),removeEventListener("message",o),e(i)},o=({source:i,origin:s,data:a})=>{i===t&&s===location.origin&&n(String(a))},r=setInterval(()=>t.closed&&n(""),fp);addEventListener(
"message",o)})}var ga=t=>Object.fromEntries(new URLSearchParams(t.slice(1)));function Cd(t,{method:e,verifier:n}){let{code:o,state:r,error:i}=ga(t);if(o)return{
method:e,code:o,state:r,verifier:n};throw i&&console.warn("the provider answered",i),new De("the sign-in was cancelled or refused")}var Md=()=>"code"in ga(location.
hash)||"error"in ga(location.hash);function xd(){return!Md()||!window.opener||Kr.value?!1:(window.opener.postMessage(location.hash,location.origin),!0)}function Pd(){
if(!Md())return;let t=location.hash;history.replaceState(null,"",location.pathname);let e=Kr.value;return Kr.value=void 0,e&&{purpose:e.purpose,login:Promise.resolve().
then(()=>Cd(t,e))}}function g(t){let e=document.getElementById(t);if(!e)throw new Error(`the page has no #${t}`);return e}function m(t,e,...n){let o=Object.assign(document.createElement(
t),{className:e});return o.append(...n),o}function P(t,e,...n){let o=Object.assign(document.createElement("button"),{className:t,type:"button",onclick:e});return o.
append(...n),o}function ee({name:t,clan_tag:e}){return t?m("bdi","name",...e?[m("bdi","clan-tag",e)," "]:[],t):m("span","faint","Deleted player")}var pe=t=>m("s\
pan","coins",t.toLocaleString("en"));function Kn(t){return(e,n)=>addEventListener(e,n,{signal:t})}function ht(t,e){return t.style.setProperty("--team",e),t}function M(t,e){
t.textContent!==e&&(t.textContent=e)}function ae(t,e){t.style.setProperty("--fill",e.toFixed(2))}function Be(t){for(let e of document.querySelectorAll("[data-sc\
reen]"))e.hidden=e.dataset.screen!==t}function Td(){for(let t of document.querySelectorAll("[data-personal]"))t.replaceChildren()}var Dt=g("question");for(let t of["keydown","mousedown","contextmenu"])Dt.addEventListener(t,e=>e.stopPropagation());Dt.addEventListener("mousedown",({target:t,
clientX:e,clientY:n})=>{let{left:o,right:r,top:i,bottom:s}=Dt.getBoundingClientRect(),a=e>=o&&e<=r&&n>=i&&n<=s;t===Dt&&!a&&Dt.close()});var ne=()=>Dt.close();function be(t,...e){
Dt.replaceChildren(m("h3","",t),...e),Dt.open||Dt.showModal()}function Xe(t,e,n,o){let r=()=>{ne(),o()},i=[P("secondary",ne,"Cancel"),P("secondary danger",r,n)];
be(t,m("p","",e),m("div","actions",...i))}var up={operator:"Paused by an operator",storage:"Paused until the server can save again",recovering:"Recovering the battle\u2026"},gp=3,yp=12e3,Sd=6e3;function ya(t){
let e=t?.pause,n=t?.reconnecting,o="";n?o="Reconnecting\u2026":e&&(o=up[e.reason??""]??"Paused"),M(g("banner-title"),o),M(g("banner-detail"),n?"":Le(e?.message??
"")),g("banner").toggleAttribute("hidden",o==="")}var Od=t=>ba(m("li","panel",m("b","","Announcement"),t),yp),oe=t=>ba(m("li","panel",t),Sd);function le(t){t instanceof
Ee&&t.code==="closed"||ba(m("li","panel refusal",wt(t)),Sd)}function ba(t,e){let n=g("announcements");n.append(t),n.childElementCount>gp&&n.firstElementChild?.remove(),
setTimeout(()=>t.remove(),e)}function Ae(t){M(g("toast"),t),g("toast").animate({opacity:[0,1,1,0],offset:[0,.05,.8,1]},2400)}function $(t,e,...n){let r=P(t,async()=>{r.disabled=!0,await e().catch(le),r.disabled=!1},...n);return r}function Re(t){let e=document.createElement("input");return Object.
assign(e,{className:"entry",...t}),e}function _e(t,e){return m("label","field",m("span","caption",t),Re(e))}function de({id:t,label:e,look:n="secondary",keepsText:o},r,...i){
let s=Object.assign(document.createElement("form"),{id:t,className:"form"}),a=Object.assign(document.createElement("button"),{className:n,textContent:e}),l=Object.
assign(m("p","refusal"),{role:"alert"});return s.append(...i,a,l),s.onsubmit=async d=>{d.preventDefault(),a.disabled=!0,M(l,"");try{await r(Object.fromEntries([
...s.querySelectorAll("input")].map(({name:c,value:f})=>[c,f]))),o||s.reset()}catch(c){M(l,wt(c))}a.disabled=!1},s}function vt(t,e,n){let o=t.map(r=>{let s=P("",
()=>{for(let a of o)a.ariaPressed=String(a===s);n(r)},r.title);return s.dataset.tab=r.name,s});return(o.find(({dataset:r})=>r.tab===e)??o[0])?.click(),m("div","\
tabs",...o)}var Yn=(t="")=>_e("Name",{name:"name",required:!0,autocomplete:"username",spellcheck:!1,defaultValue:t}),vn=(t,e="password")=>_e(t,{name:e,type:"password",required:!0,
autocomplete:"current-password"}),Ko=t=>_e(t,{name:"password",type:"password",required:!0,autocomplete:"new-password",placeholder:`${Oe.leastPassword} character\
s or more`});async function Jr(t){let e=g("ways-in");e.replaceChildren(),Be("title");try{let[n]=await Promise.all([Ho(location.href),Wn()]);e.replaceChildren(...bp(t,n)),e.querySelector(
"input")?.focus({preventScroll:!0})}catch(n){console.warn(n);let o=P("secondary",()=>Jr(t),"Try again");e.replaceChildren(m("p","refusal","The server cannot be \
reached."),o)}}function bp(t,e){let n=s=>e.some(a=>a.name===s),o=[],r=Vn();n("guest")&&o.push(vp(t,r.length>0?"Play as another guest":"Play as a guest")),n("pas\
sword")&&o.push(Cp(t));for(let s of e.filter(({start:a})=>a))o.push(kp(t,s));o.length===0&&o.push(m("p","","This server lets players in only through its own lau\
ncher."));let i=r.map(s=>wp(t,s));return i.length>0&&o.unshift(Object.assign(m("ul","panel",...i),{id:"kept"})),t.notice&&o.unshift(m("p","panel note",t.notice)),
o}function wp(t,e){let n=Gr(e),o=e.guest?"is a guest here":"is signed in here",r=n?"is open in another window":o,i=P("small bright resume",()=>t.resume(e.id),n?
"Play here instead":"Continue"),s=()=>{Vr(e.id),Jr({...t,notice:void 0})},a=e.guest?P("small forget",()=>wa(e.name,s),"Forget"):P("small forget",s,"Sign out");a.
hidden=n;let l=m("li","",m("span","",ee(e),` ${r}.`),i,a);return l.dataset.player=e.id,l}function wa(t,e){Xe(`Give up ${t}?`,"A guest cannot sign in again. Ever\
ything that this one owns will be lost.","Give up",e)}function vp({signIn:t},e){let n=Re({id:"name",name:"name",ariaLabel:"Your name",placeholder:"Your name",spellcheck:!1});
return de({id:"guest",label:e,look:"primary"},({name:o})=>t({name:o}),n)}function kp({signIn:t},e){return $("secondary provider",async()=>{let o=await Yr(e,"sig\
n_in");o&&await t({login:o})},`Continue with ${e.title}`)}function Cp({signIn:t}){let e=i=>({name:s,password:a})=>t({login:{method:"password",name:s,password:a,
register:i}}),n={"Sign in":de({id:"sign-in",label:"Sign in"},e(!1),Yn(),vn("Password")),"New account":de({id:"register",label:"Register"},e(!0),Yn(),Ko("Passwor\
d"))},o=m("div",""),r=Object.entries(n).map(([i,s])=>({name:s.id,title:i,form:s}));return m("section","panel box",vt(r,"sign-in",({form:i})=>o.replaceChildren(i)),
o)}var va=new _("game",Ue),Qr=new URLSearchParams(location.search).get("game")??va.value,Ed=()=>Qr,Ld=t=>t.find(({name:e})=>e===Qr)??t[0];function Zr(t,e){Qr=t,va.
value=t;let n=new URL(location.href);e.length>1?n.searchParams.set("game",t):n.searchParams.delete("game"),history.replaceState(null,"",n)}va.value=Qr;function Jn(t,e,...n){let o=Object.entries(t).filter(([r])=>e.some(i=>i[r])).map(([r,i])=>{let s=m("div","bar");return ae(s,i/Math.max(1,...e.map(a=>a[r]??0))),
m("div","",m("span","caption",r),s)});return m("div","facts",...o,m("p","",...n))}var E={x:0,y:0},x=Math.PI*2,ge=t=>t/360*x,O=(t,e=0,n=1)=>Math.max(e,Math.min(n,t)),re=(t,e,n)=>t+(e-t)*n,I=(t,e)=>Math.hypot(e.x-t.x,e.y-t.y),Ce=(t,e)=>Math.atan2(
e.y-t.y,e.x-t.x),G=(t,e)=>re(t,e,Math.random()),Wt=(t,e)=>Math.atan2(Math.sin(e-t),Math.cos(e-t)),je=(t,e)=>1-Math.exp(-t*e);function He(t,e,n){let o=O((n-t)/(e-
t));return o*o*(3-2*o)}function B(t,e,n,o=0){let r=Math.cos(e),i=Math.sin(e);return{x:t.x+n*r-o*i,y:t.y+n*i+o*r}}function Ne(t,e){let n=Math.imul(t,668265261)^Math.
imul(e+40503,374761393);return n=Math.imul(n^n>>>15,2246822507),n=Math.imul(n^n>>>13,3266489909),(n>>>8)/2**24}function ie(t,e){let n=Ne(t,e)*16777216;return()=>Ne(
n++,e)}function we(t,e){let n=Math.floor(t),o=Math.floor(e),r=He(0,1,t-n),i=re(Ne(n,o),Ne(n+1,o),r),s=re(Ne(n,o+1),Ne(n+1,o+1),r);return re(i,s,He(0,1,e-o))}var Mp='"Segoe UI", system-ui, "Liberation Sans", sans-serif';function Ge(t,e){let n=t.getContext("2d",e);if(!n)throw new Error("this browser has no 2D canvas");
return n}function ce(t,e=t,n){return Ge(Object.assign(document.createElement("canvas"),{width:t,height:e}),n)}function Vt(t,e,n){let o=(i,s)=>Number.parseInt(i.
slice(s,s+2),16);return`#${[1,3,5].map(i=>Math.round(o(t,i)*(1-n)+o(e,i)*n)).map(i=>i.toString(16).padStart(2,"0")).join("")}`}var b=(t,e)=>Vt(t,e>0?"#fff8e0":"\
#0a1018",Math.abs(e));function w(t,e,n,o,r){t.beginPath(),t.arc(e,n,o,0,x),t.fillStyle=r,t.fill()}function W(t,e,n,o,r,i=1){t.beginPath(),t.arc(e.x,e.y,n,-x/4,(i-
.25)*x),k(t,o,r)}function y(t,e,n,o,r,i,s=0){t.beginPath(),t.roundRect(e-o/2,n-r/2,o,r,s),t.fillStyle=i,t.fill()}function Y(t,e,n){t.beginPath();for(let{x:o,y:r}of e)
t.lineTo(o,r);t.closePath(),t.fillStyle=n,t.fill()}var Xr=[[1,0],[-.7,.75],[-.3,0]];function qe(t,e,n){let o=n.map(([r,i])=>({x:r*t,y:i*e}));return[...o,...o.map(
({x:r,y:i})=>({x:r,y:-i})).reverse()]}function H(t,e,n,o,r){t.beginPath(),t.moveTo(e.x,e.y),t.lineTo(n.x,n.y),k(t,o,r)}function k(t,e,n){t.strokeStyle=e,t.lineWidth=
n,t.stroke()}function R(t,e,n,o){t.save(),t.translate(e.x,e.y),t.rotate(n),o(),t.restore()}function he(t,e,n){t.setLineDash(e),n(),t.setLineDash([])}function F(t,e,n){
let o=t.globalAlpha;t.globalAlpha=o*O(e),n(),t.globalAlpha=o}function ue(t,e,{x:n,y:o},r,i){t.font=`700 9.5px ${Mp}`,t.textAlign="center",t.lineJoin="round",t.strokeStyle=
"#0b1018c0",t.lineWidth=2.2,t.strokeText(e,n,o,i),t.fillStyle=r,t.fillText(e,n,o,i)}var te="#15101a",Yo="#08060c60",Jo=t=>k(t,te,.9);function X(t,e,n,o,r,i){t.beginPath(),t.ellipse(e,n,o,r,0,0,x),t.fillStyle=i,t.fill()}function z(t,e,n,o,r,i){X(
t,e,n,o,r,i),Jo(t)}function V(t,e,n,o,r,i,s=.8){y(t,e,n,o,r,i,s),Jo(t)}function me(t,e,...n){Y(t,n.map(([o,r])=>({x:o,y:r})),e),Jo(t)}var Dd=new Map;function Bd(t){
let e=Dd.get(t)??new Path2D(t);return Dd.set(t,e),e}function Q(t,e,n){t.fillStyle=e,t.fill(Bd(n))}function N(t,e,n,o){t.strokeStyle=e,t.lineWidth=n,t.stroke(Bd(
o))}function C(t,e,n){Q(t,e,n),N(t,te,.9,n)}function ye(t,e,n,o){N(t,te,n+1.8,o),N(t,e,n,o)}function Qo(t,e,n=1){let r=ce(160,160*n);return r.setTransform(160/2/
t,0,0,160/2/t,160/2,160*n/2),r.lineJoin="round",e(r),r.canvas}var $e="#4fa8f5",Ad=["#f2604a","#f0b43c","#c47cf0","#5fd69b","#f07cb8","#d8dc6a","#f4f1e8","#3fd8e0","#ff8a2a","#8a7bff","#c9976a","#e03fd0","#8fe03a","#9aa7b5",
"#d63a68"],et=t=>t.seat>=0,Me=t=>t.team<0,pt=({teams:t,seats:e})=>t===e&&t>2,Ut=t=>Math.max(0,t.team);function xe(t,e){return e===Ut(t)?$e:Ad[(e<t.team?e:e-1)%Ad.
length]??"#c9ccd1"}function ut(t,e){return e>=t.scene.teams?"Attackers":pt(t.scene)?Pe(t,e):e===t.team?"Allies":t.scene.teams===2&&!Me(t)?"Enemies":`Team ${e+1}`}
function kn(t){return Array.from({length:t.scene.teams},(e,n)=>(Ut(t)+n)%t.scene.teams)}var Rd=new Map,qd=(t,e)=>Rd.set(t,e),Qn=(t,e)=>xe(t,t.teamOf(e));function Pe(t,e){
let n=t.roster.get(e);return n?Gt(n):Rd.get(t.scene.game)?.[e]??`Bot ${e+1}`}function tt(t){let e=ge(t.get("body.heading"));return{x:t.get("body.x"),y:t.get("body.y"),heading:e,traits:t.kind.traits}}function Zn({x:t,y:e,heading:n,kind:o}){
return{x:t,y:e,heading:ge(n),traits:o.traits}}function D(t){let e=t?.circles?.map(({x:n=0,y:o=0,radius:r})=>Math.hypot(n,o)+r)??[];return Math.max(4,Math.hypot(
t?.length??0,t?.width??0)/2,...e)*Xn(t)}var Xn=t=>t?.scale??1,kt=t=>(t?.height??0)*Xn(t),nt=t=>!!(t?.length&&t.width),Cn=t=>t.flight?.altitude??0;function Mn(t,e){
return e.heightAt(t.x,t.y)+Cn(t.traits)+kt(t.traits.body)}function Z(t){let e=D(t)*1.6,n=Xn(t);return{length:(t?.length??0)*n||e,width:(t?.width??0)*n||e}}function xn(t){
let e=Xn(t);return t?.circles?.length?t.circles.map(({x:n=0,y:o=0,radius:r})=>({x:n*e,y:o*e,radius:r*e})):[{x:0,y:0,radius:D(t)*.8}]}function Kt(t,e,n=0){let{body:o}=t.
traits,{x:r,y:i}=B({x:0,y:0},-t.heading,e.x-t.x,e.y-t.y);if(!nt(o))return xn(o).some(l=>Math.hypot(r-l.x,i-l.y)<=l.radius);let{length:s,width:a}=Z(o);return Math.
abs(r)<=Math.max(s,n)/2&&Math.abs(i)<=Math.max(a,n)/2}function $d(t,e){let n=D(t.traits.body);if(I(t,e)>n+D(e.traits.body))return!1;for(let o=t.y-n;o<=t.y+n;o+=
2)for(let r=t.x-n;r<=t.x+n;r+=2)if(Kt(e,{x:r,y:o})&&Kt(t,{x:r,y:o}))return!0;return!1}function We(t){let e=t.kind.traits.health?.points;return e?O(t.get("health\
.points",e)/e):1}var Ie=t=>t?.traits??{},Bt=t=>t.look?.shape??"";var at=.72,eo=class{constructor(e,n){this.map=e;this.#e={x:e.width/2,y:e.height/2};let o=Math.round(Math.atan2(this.#e.y-n.y,this.#e.x-n.x)/(x/4));this.#t=o*x/4;
let r=this.toStage(E);this.half={x:Math.abs(r.x),y:Math.abs(r.y)}}map;half;#e;#t;toStage(e){let{x:n,y:o}=B(E,-this.#t,e.x-this.#e.x,e.y-this.#e.y);return{x:n,y:o*
at}}toMap({x:e,y:n}){return B(this.#e,this.#t,e,n/at)}rightward(e){return Math.cos(e-this.#t)}withMapTransform(e,n){e.save(),e.scale(1,at),e.rotate(-this.#t),e.
translate(-this.#e.x,-this.#e.y),n(),e.restore()}};var Ct=t=>({team:t,stride:0,attack:0,seconds:.2}),At="#cfd8e3",to="#4a5160",Rt="#9a6636",Ve="#5d3d27",Je="#ffc857",ve="#10081830",Yt="#ffffff50",U=(t,e,n,o,r)=>R(
t,{x:e,y:n},o,r);function Te(t,e,n,o,r,i){t.save(),t.transform(o,0,0,r,e,n),i(),t.restore()}var Mt=(t,e,n,o,r)=>X(t,e,n,o,o*at,r);var xp={radius:8,top:25,background:"#6f8f3a",paint(t,{team:e,attack:n,seconds:o}){let r=Math.sin(o*55)*.35;for(let i of[.25,-.5])U(t,1,-11,i+r,()=>z(t,0,-7,3.2,
7,"#e8f8ffc0"));N(t,te,.9,"M0-5l-1 5M3-5l1 5M8-13q1-5 5-5"),U(t,-1,-8,-.45-n*1.2,()=>{C(t,"#fff","M-12-1.5l-5 1.5l5 1.5z"),z(t,-6.5,0,7,4.8,e),N(t,"#ffd23a",1.7,
"M-5-4q-1.5 4 0 8M-9-3.7q-1.5 3.7 0 7.4")}),z(t,1.5,-8.5,4.4,4.2,e),z(t,7.5,-10,3.8,3.8,"#ffd23a"),X(t,8.8,-10.5,1.6,2.1,te)}},Pp={radius:16,top:44,background:"\
#7a58b0",paint(t,{team:e,attack:n,seconds:o}){let r="#58b868",i=(s,a)=>Te(t,s,-18,1,.65+Math.cos(o*9-1.8)*.4,()=>{C(t,a,"M3 0l-3-26q-14 1-25 12q7-1 9 5q5-2 8 3q\
4 0 5 6z"),N(t,ve,1,"M0-26l-16 17M0-26l-8 20")});i(8,b(e,-.3)),C(t,r,"M-8-17q-10 8-20 0q4 15 22 12z"),C(t,e,"M-25-14l-7 1l1-9l7 4z"),ye(t,r,3.5,"M-4-7l-2 6h3M6-\
7l1 5h3"),z(t,0,-12,13,9,r),Q(t,"#f4e3a0","M-6-4.5q13-1 18-10q1 11-18 10z"),U(t,13+n*3,-22,n*.3,()=>{C(t,"#fff3d0","M-4-4l-6-8l10 5zM0-6l-2-8l7 7z"),C(t,r,"M-6 \
0q0-8 8-7q4 0 6 3q8 0 8 5q0 5-8 5q-14 4-14-6z"),z(t,4,-2,2.2,2.4,"#ffe24a"),w(t,4.6,-2,1,te),N(t,te,.9,"M6 3h9M13-1h.5"),n>.3&&Q(t,"#ffb338","M14 3l12-4l-3 4l4 \
5z")}),i(0,e)}},Tp={radius:15,top:36,background:"#8a7a62",paint(t,{team:e,stride:n,attack:o}){for(let[r,i]of[-12,-7,6,11].entries())U(t,i,-11,(r%2?.7:-.7)*n,()=>ye(
t,"#4a3c38",3,"M0 0v9.5"));U(t,o*7,-Math.abs(n)*2,o*.12,()=>{C(t,"#f4eee0","M-17-13q-6-4-2-9q-1-7 7-7q4-5 10-2q7-3 11 2q8 2 6 10q2 8-6 9q-5 4-10 1q-6 3-10-1q-5 \
1-6-3z"),C(t,e,"M-11-29q8-4 15-1v16q-7 3-15 0z"),N(t,Je,1.3,"M-10-16q7 2 13 0"),C(t,"#5a4a44","M11-28q9-5 13 4l4 7q-1 5-7 4q-10-3-10-15z"),ye(t,"#e0b860",4,"M19\
-29q-6-7-12-1q-4 7 3 10q5 0 4-5"),w(t,21.5,-22,1.5,"#ffe24a")})}},Sp={radius:23,top:68,background:"#4a5a78",paint(t,{team:e,stride:n,attack:o}){let r="#9a9ca6",
i="#747784",s=b(e,.25),a=(l,d,c)=>U(t,l,-50,d,()=>{C(t,i,"M-5 4h10l1 16h-12z"),C(t,c,"M-10-4l7-7l11 3l3 11l-9 6l-11-3z"),C(t,c,"M-8 18l14-2l6 13l-3 12h-16l-4-11\
z"),N(t,s,2,"M-5 26l5 4l6-5")});a(19,-.15+n*.2-o*1.3,i);for(let l of[-1,1])U(t,l*9,-18,l*n*.25,()=>C(t,i,"M-7 0h13l1 10l4 8h-19z"));U(t,o*3,-Math.abs(n)*1.5,o*.06,
()=>{C(t,r,"M-22-52l12-13l20 1l12 14l-4 22l-7 14h-22l-8-16z"),Q(t,Yt,"M-22-52l12-13l20 1l-18 5z"),Q(t,"#6aa84f","M-17-57l7-8l12 .5l-4 5l-5-1l-4 5z"),N(t,ve,1.4,
"M-12-22l7-6l-3-8M17-32l-6 3l-1 7"),C(t,s,"M4-42l7 8l-7 9l-7-9z"),C(t,"#b2b4bc","M1-60l14-2l5 7l-2 10h-15l-4-7z"),N(t,s,2.4,"M6-54l3 1M14-53l3-1")}),a(-19,.1-n*
.2,r)}},ka={wasp:xp,drake:Pp,ram:Tp,golem:Sp};var ei="#f2c094";function Jt(t,{team:e,stride:n,attack:o},r){let{skin:i=ei,coat:s=e,boots:a=Ve,arm:l}=r;for(let d of[-1,1])U(t,d*2.6,-10,d*n*.6,()=>C(t,a,"M-2.2\
 0h4.4v6.5q3 .6 3 3.5h-7.4z"));U(t,o*2,-Math.abs(n)*1.2,o*.08,()=>{r.behind?.(),C(t,s,"M-5.5-23h11q2.5 7 2.5 15q-8 2.5-16 0q0-8 2.5-15z"),Q(t,ve,"M-5.5-23h3q-2 \
8-1.5 16l-4-1q0-8 2.5-15z"),N(t,Ve,2,"M-6.5-12.5q6.5 1.5 13 0"),r.front?.(),U(t,1,-29,0,()=>{z(t,0,0,7.4,7,i);for(let d of[1.6,5])X(t,d,.4,.9,1.4,te);r.head()}),
U(t,3,-19,l[0]+(l[1]-l[0])*o,()=>{ye(t,s,3.4,"M0 0h6"),U(t,7.5,0,0,r.hand),z(t,7.5,0,2.3,2.3,i)})})}var Op={radius:11.5,top:44,background:"#5f7fb8",paint:(t,e)=>Jt(
t,e,{boots:"#8b96a8",arm:[.3,1.5],front(){C(t,At,"M-12-22h13v7q0 7-6.5 10q-6.5-3-6.5-10z"),Q(t,e.team,"M-10.5-20.5h10v5.5q0 5.5-5 8.2q-5-2.7-5-8.2z"),N(t,Je,1.6,
"M-5.5-19v9.5M-9-16h7")},head(){C(t,e.team,"M1-8q-1-8-8-7q-6 1-7 9q4-4 7-2z"),C(t,At,"M-8 6v-7q0-8 8-8q8.5 0 8.5 8v7q-8 3-16.5 0z"),Q(t,ve,"M-8 6v-7q0-7 6-8q-4 \
5-2 16z"),N(t,te,1.8,"M0-.5h8M4.5-.5v5")},hand(){C(t,"#f1f5fa","M-1.8-3v-17l1.8-4l1.8 4v17z"),ye(t,Je,1.5,"M-4-3h8M0-3v6")}})},Ep={radius:10.5,top:40,background:"\
#4f9a6a",paint:(t,e)=>Jt(t,e,{arm:[.05,-.2],behind(){N(t,"#fff",1.6,"M-10-25l-3-5M-8-26l-1.5-5"),ye(t,Rt,4,"M-9-24l3 12")},head(){C(t,"#e8873a","M-2-5q6-2 9 2q-\
5 0-9 2z"),C(t,b(e.team,-.15),"M8-3q-2-7-10-6l-10-2q3 3 3 8q-1 8 6 11q-3-12 11-11z")},hand(){N(t,"#f4f1e8",.6,e.attack>.2?"M-3-13v26":"M-3-13l-6 13l6 13"),ye(t,
"#c98f4a",1.6,"M-3-13q9 13 0 26"),e.attack<=.2&&N(t,"#fff",1,"M-9 0h17l-2.5-1.5v3l2.5-1.5")}})},Lp={radius:10,top:42,background:"#b0527a",paint:(t,e)=>Jt(t,e,{skin:"\
#a878e0",boots:"#7a4fb0",arm:[.5,1.4],behind(){ye(t,"#a878e0",1.4,"M-6-10q-10 1-9-9"),C(t,"#a878e0","M-18-18l3-6l3 6z")},head(){C(t,"#fff3d0","M-5-5q-4-4-2-9q1 \
5 6 7zM2-7q4-2 4-7q3 5 0 9z"),C(t,"#a878e0","M-5-2l-9-2l8 7z"),Q(t,"#ffe24a","M-.5-2l4 1.5l-1 2.5h-2.5zM7.3-2l-3 1.5l.5 2.5h2z"),C(t,"#fff","M0 3.3h6q-3 3.5-6 0\
z")},hand:()=>C(t,At,"M-1.5-2q-2-7 3-12q1 7 .5 12z")})};function Ca(t,e,n,o){U(t,e,n,0,()=>{N(t,"#e8d5a8",1.2,"M1-5q1-4 4-4"),z(t,0,0,5.5,5.5,"#2b2f3a"),w(t,-1.8,
-1.8,1.6,Yt),w(t,5,-9,2+Math.sin(o*40)*.7,"#ffb338")})}var Dp={radius:10.5,top:40,background:"#c08a3e",paint:(t,e)=>Jt(t,e,{arm:[.1,-1.2],behind(){z(t,-10,-23,3.8,
3.8,"#2b2f3a"),C(t,"#b99a62","M-15-22h10v12q-5 2-10 0z")},head(){C(t,Ve,"M-7.8 5q-2-14 8-13.5q6 0 7.5 6h-10v7z");for(let n of[1.4,6])z(t,n,-.5,2.7,2.7,"#aef0ff");
C(t,"#e8e4da","M3.5 3q-4-1-6 3q4 1 6-1q2 2 5 0q-1-3-5-2z")},hand(){e.attack<.2&&Ca(t,4,-5,e.seconds)}})},Bp={radius:11,top:45,background:"#3f8f9a",paint:(t,e)=>Jt(
t,e,{coat:"#3b4658",arm:[0,-.3],behind:()=>C(t,e.team,"M0-24h-6q-6 8-10 19q7 2 14-2z"),front:()=>N(t,e.team,3,"M-4-22l9 9"),head(){C(t,Ve,"M-7-3q-3 7-1 11q5-2 5\
-10z"),C(t,"#fff","M-3-8q-4-9-12-8q2 7 12 8z"),C(t,e.team,"M-13-3q5-3 7-3q0-6 6-6t6 6q4 0 8 2q-13 4-27 1z")},hand(){ye(t,to,1.8,"M-2-2.5h21"),C(t,Rt,"M-13 2l1-5\
h21v2.5h-13z"),e.attack>.6&&Q(t,"#fff3b0","M20-2.5l5-5v3.5l8 1.5l-8 1.5v3.5z")}})},Ap={radius:9.5,top:40,background:"#a9a040",paint:(t,e)=>Jt(t,e,{arm:[.4,1.5],
head:()=>C(t,"#eccb6a","M-12-2l12-10l12 10q-12 2-24 0z"),hand(){ye(t,Rt,1.2,"M0 9v-24"),ye(t,At,.9,"M-3.5-22v4q0 3 3.5 3t3.5-3v-4M0-15v-8")}})},Rp={radius:10.5,
top:44,background:"#b8583a",paint:(t,e)=>Jt(t,e,{arm:[.2,-.6],behind:()=>U(t,-11,-24,.25,()=>{N(t,"#e8d5a8",1.2,"M0-11q0-5-5-6"),w(t,-5,-17,2.4+Math.sin(e.seconds*
40)*.8,"#ffb338"),C(t,Rt,"M-7-11h14q4 11 0 22h-14q-4-11 0-22z"),N(t,to,1.8,"M-8-6h16M-8 6h16"),N(t,"#fff",1.3,"M-5-2.5l5 5m0-5l-5 5")}),head(){C(t,"#2b2f3a","M-\
7.5-1.5q0-7 7.5-7t7.5 7z"),C(t,e.team,"M-7 2.5h14.5q-1 5-5 8q-6-2-9.5-8z")},hand(){ye(t,Rt,1.4,"M0 2v-9"),C(t,"#ffb338","M0-7q-5-3 0-9q5 6 0 9z")}})},qp={radius:11,
top:42,background:"#4aa892",paint:(t,e)=>Jt(t,e,{coat:"#f7f4ea",arm:[.1,.7],front(){C(t,"#f7f4ea","M-7.5-12h15l2.5 10q-10 3-20 0z"),C(t,e.team,"M-3-22h6l1.5 21h\
-9z")},head(){C(t,e.team,"M7.5-3q-1-6-8-6q-10 1-11 18q6 1 8-3q-2-10 11-9z"),C(t,"#fff","M-4-5l-1-7h12l-1 8z"),N(t,"#2fae5a",1.5,"M1-10.5v4.5M-1.2-8.3h4.4")},hand(){
ye(t,Je,1.4,"M0 17v-32"),w(t,0,-18,6.5+Math.sin(e.seconds*5),"#8dffa650"),z(t,0,-18,3.6,3.6,"#8dffa6")}})},$p={radius:19,top:64,background:"#c9793f",paint(t,{team:e,
stride:n,attack:o}){let r=(i,s)=>U(t,i,-42,s,()=>{ye(t,ei,8,"M0 0v17"),V(t,0,15,11,4,Ve),z(t,0,23,7,6.5,ei)});r(13,-.2+n*.3-o*1.5);for(let i of[-1,1])U(t,i*7,-16,
i*n*.35,()=>C(t,Ve,"M-5 0h10v10q5 1 5 6h-15z"));Te(t,o*3,-Math.abs(n)*1.5,1,1,()=>{C(t,e,"M-15-46q14-9 28 0q8 16 3 33q-16 5-32 0q-4-17 1-33z"),Q(t,ve,"M-15-46l6\
-3q-5 18-1 38l-6-2q-4-17 1-33z"),N(t,Ve,4,"M-15-20q16 4 31 0"),V(t,5,-18.5,7,6,Je),z(t,5,-53,9.5,10,ei),C(t,"#d9692a","M-4-54q3 5 10 4q6 0 9-3q2 14-8 16q-11-2-1\
1-17z"),z(t,11,-52,2.8,2.4,"#e8a47c");for(let i of[6,12])w(t,i,-56,1,te);N(t,"#d9692a",1.8,"M3-59l5 1M11-58l4-1")}),r(-12,.15-n*.3)}},Zo={knight:Op,archer:Ep,imp:Lp,
bomber:Dp,ranger:Bp,peasant:Ap,sapper:Rp,medic:qp,giant:$p};var Pn="#cbc4b4",Id="#8f8878";function zd(t,e,n,{team:o,seconds:r}){U(t,e,n,0,()=>{ye(t,Ve,1.2,"M0 0v-30"),t.transform(1,Math.sin(r*4)*.14,0,1,0,0),C(t,o,"M1-30\
q6-2 10 0t11 0l-5 6l5 6q-7 2-11 0t-10 0z")})}var Ip={radius:26,top:80,background:"#5f7fb8",paint(t,e){C(t,Pn,"M-21-40h42l5 42q-4 15-26 15t-26-15z"),N(t,Id,.8,"M\
-23-19q23 15 46 0M-24-7q24 17 48 0M-12-13v12M12-13v12M-16-3v15M0 2v14M16-3v15"),Q(t,ve,"M21-40l5 42q-3 11-15 14q4-26 0-56z"),C(t,e.team,"M-8-30h16v24l-8 7l-8-7z"),
Q(t,Je,"M0-21l4 6l-4 6l-4-6z"),C(t,Pn,"M-26-47v-7h8v-4h9v4h5v-6h8v6h5v-4h9v4h8v7z"),z(t,0,-44,25,9,"#7d7668"),Te(t,0,-40,.95,.95,()=>Zo.archer.paint(t,e)),C(t,Pn,
"M-27-49l8 4v6l7 2v-6l9 1v6h6v-6l9-1v6l7-2v-6l8-4v14q-27 17-54 0z"),Q(t,ve,"M19-45l8-4v14q-6 4-14 6v-8l6-2z")}},zp={radius:42,top:84,background:"#5f7fb8",paint(t,e){
zd(t,-34,-40,e),C(t,Pn,"M-38-32h76l5 35q-6 25-43 25t-43-25z"),N(t,Id,.8,"M-40-12q40 28 80 0M-42 0q42 30 84 0M-30-6v12M-19-2v13M19-2v13M30-6v12M-25 9v14M25 9v14"),
Q(t,ve,"M38-32l5 35q-4 16-22 22q5-30 2-57z"),C(t,Ve,"M-11 27v-17q0-11 11-11t11 11v17q-11 2-22 0z"),N(t,to,1.4,"M-10 9h20M-10 20h20M0 0v27");for(let n of[-27,27])
U(t,n,-17,0,()=>C(t,e.team,"M-5 0h10v20l-5 5l-5-5z"));z(t,0,-33,41,19,Pn),X(t,0,-33,34,14,"#7d7668"),U(t,14-e.attack*7,-43,-.12,()=>{C(t,to,"M0-7l27 1.5v11l-27 \
1.5z"),V(t,28,0,5,15,"#2b2f3a",2),N(t,Yt,1.4,"M8-4l16 1")}),C(t,e.team,"M-25-32q0-30 24-30t24 30q-24 14-48 0z"),Q(t,ve,"M6-61q17 5 17 29q-6 4-13 5q4-20-4-34z"),
N(t,Yt,2.5,"M-18-40q2-12 10-16"),C(t,Je,"M-9-60l-2-12l6 5l4-8l4 8l6-5l-2 12q-8 2-16 0z"),C(t,Pn,"M-42-38l9 6v7l9 3v-7l11 3v7l8 1v-7h10v7l8-1v-7l11-3v7l9-3v-7l9-\
6v14q-42 30-84 0z")}},Fp={radius:18,top:38,background:"#7f8f5a",paint(t,{team:e,attack:n}){C(t,Rt,"M-19-4l19-8l19 8v6l-19 9l-19-9z"),C(t,e,"M-19-4l19 9l19-9v6l-\
19 9l-19-9z"),ye(t,Ve,3.5,"M-8-3l8-16l8 16"),U(t,-n*4,-21,-.2,()=>{N(t,"#f4f1e8",.9,n>.2?"M4-16v32":"M4-16l-19 16l19 16"),V(t,-1,1,36,5,Rt),ye(t,b(e,-.15),3,"M4\
-16q18 16 0 32"),!(n>.2)&&(ye(t,"#e8d5a8",1.4,"M-15-2h34"),C(t,At,"M18-5.5l9 3.5l-9 3.5z"))})}},Np={radius:20,top:54,background:"#5a8f4a",paint(t,e){Te(t,0,-36,
.6,.6,()=>zd(t,0,0,e)),z(t,0,1,22,11,e.team);for(let[n,o]of[20,19.5,17,13,7.5].entries())z(t,0,-5-n*8,o,9.5-n,n%2?"#e0a030":"#f2c04e");Q(t,ve,"M6-40q15 14 14 36\
q-3 5-9 7q4-24-5-43z"),z(t,3,-6,5,5.5,"#3a2410");for(let n of[0,2,4]){let o=e.seconds*3+n;z(t,Math.cos(o)*22,-26+Math.sin(o*1.7)*12,2,1.4,"#ffd23a"),w(t,Math.cos(
o)*22,-26+Math.sin(o*1.7)*12,.7,te)}}},Hp={radius:20,top:28,background:"#7f8f5a",paint(t){C(t,"#9a9ca0","M-21 2l3-16l12-11l15 2l10 12l2 14l-11 9l-19 0z"),Q(t,Yt,
"M-18-14l12-11l15 2l-4 9l-13 4z"),Q(t,ve,"M9-23l10 12l2 14l-11 9l-5-26z"),Q(t,"#6aa84f","M-20 2l7-3l6 5l5 7h-7z")}},jp={radius:26,top:20,background:"#7f8f5a",paint(t){
X(t,0,2,30,19,"#2a201860"),C(t,"#a39c8c","M-24 2l1-18l8 3l3-8l8 9l9-2l5 6l9-6l4 16q-23 22-47 0z"),z(t,0,-3,15,6,"#4f493f"),C(t,Pn,"M-27 10l7-4l5 6l-7 4zM8 13l9-\
3l3 6l-9 3zM-6-2l8-4l5 6l-8 4zM24 4l6-1l2 5l-6 2z")}},Ma={tower:Ip,bunker:zp,ballista:Fp,hive:Np,boulder:Hp,rubble:jp};var Xo=64,Fd=new Map;function Nd(t,e,n,o,r){let i=Fd.get(e);if(!i){let s=ce(Xo*2);s.setTransform(Xo,0,0,Xo,Xo,Xo),r(s),i=s.canvas,Fd.set(e,i)}t.imageSmoothingEnabled=
!1,t.drawImage(i,n.x-o,n.y-o,o*2,o*2),t.imageSmoothingEnabled=!0}function Hd(t,{x:e,y:n},o,r){let i=t.createRadialGradient(e-o*.1,n-o*.12,0,e,n,o);for(let[s,a]of r)
i.addColorStop(s,a);w(t,e,n,o,i)}function K(t,e,n,o){Nd(t,`glow ${o}`,e,n,r=>Hd(r,E,1,[[0,o],[.45,`${o}a0`],[1,`${o}00`]]))}function jd(t,e,n,o,r){Nd(t,`billow ${o}\
 ${r}`,e,n,i=>{let s=ie(r,7),a=b(o,-.18),l=14;for(let d=0;d<l;d++){let c=B(E,d*x*.382+s(),.66*Math.sqrt(1-d/l));Hd(i,c,.22+s()*.12+d*.012,[[0,b(o,.16)],[.7,`${o}\
d8`],[1,`${a}00`]])}})}var _p={radius:14,top:48,background:"#7a2f3a",paint:(t,{seconds:e})=>U(t,7,-13,.85,()=>{K(t,E,24,"#ff7a22"),t.scale(1+Math.sin(e*30)*.06,1),C(t,"#f0561c","M0-13\
a13 13 0 0 1 0 26q-14 0-30-5l10-3l-22-5l20-4l-9-6q18-3 31-3z"),Q(t,"#ffb338","M0-9a9 9 0 0 1 0 18q-9 0-19-4l6-2l-13-3l14-3l-5-4z"),w(t,2,0,5.5,"#fff3c0")})},Gp={
radius:14,top:44,background:"#2f5a9a",paint:(t,{seconds:e})=>U(t,0,-22,e*2,()=>{K(t,E,24,"#5cc8ff");for(let n=0;n<6;n++)t.rotate(x/6),N(t,"#f0fcff",2.2,"M0 0h20\
M16-5l-5 5l5 5");C(t,"#bff0ff","M7 0l-3.5 6h-7l-3.5-6l3.5-6h7z")})},xa={fireball:_p,frost:Gp};function _d(t,e,n,o){e==="arrow"?(N(t,"#5d3d27",1.6,"M-10 0h16"),Q(
t,"#fff","M-12-2.5l5 2.5l-5 2.5z"),C(t,At,"M5-2l5 2l-5 2z")):e==="ball"?z(t,0,0,5,5,"#2b2f3a"):e==="bomb"?U(t,0,0,o*12,()=>Ca(t,0,0,o)):e==="flame"?(K(t,E,11,n),
w(t,1,0,3.5,"#fffbe8")):N(t,n,2.2,"M-9 0h12")}var Wp={...Zo,...ka,...Ma,...xa};function no(t){return Wp[Bt(t)]??Vp(t)}function Vp(t){return t.spell?xa.fireball:t.body?.altitude?ka.wasp:t.marches?Zo.peasant:
Ma.tower}var Gd=t=>t.body?D(t.body)/no(t).radius:1,Pa=t=>no(t).top*Gd(t)+(t.body?.altitude??0);function qt(t,e,{x:n,y:o},r,i){let s=Gd(e),a=e.body?.altitude??0,
l=a&&a+Math.sin(i.seconds*4)*2;Te(t,n,o-l,s*r,s,()=>no(e).paint(t,i))}var Up="#d45cf0",ti=60,ni=74,oo=4,Kp=["#c08a55","#d5dde8",Je],Wd=[[[0,0]],[[-11,-6],[7,2]],[[-14,-9],[14,-7],[0,3]]];function oi(t){let{title:e="",cost:n=0,count:o=1,
level:r=1}=t.card??{},i=ce(ti*oo,ni*oo);i.setTransform(oo,0,0,oo,ti*oo/2,ni*oo/2),i.lineJoin="round",i.lineCap="round",y(i,0,0,ti-2,ni-2,Kp[r-1]??Je,6),k(i,te,1),
i.save(),y(i,0,0,ti-7,ni-7,no(t).background,4),k(i,te,1.4),i.clip(),Yp(i,t,o),i.restore(),Te(i,-20.5,-25,1,1,()=>{C(i,Up,"M0-11q8.5 8 8.5 13a8.5 8.5 0 0 1-17 0q\
0-5 8.5-13z"),Te(i,0,6.2,1.35,1.35,()=>ue(i,String(n),E,"#fff"))}),o>1&&ue(i,`\xD7${o}`,{x:17,y:-23},"#fff");let s=Math.min(r,5);for(let a=0;a<s;a++)U(i,(a-(s-1)/
2)*9,31.5,0,()=>C(i,Je,"M0-4.5l1.4 2.8l3 .4l-2.2 2.2l.5 3l-2.7-1.4l-2.7 1.4l.5-3l-2.2-2.2l3-.4z"));return Object.assign(i.canvas,{className:"playing-card",role:"\
img",ariaLabel:`${e}, level ${r}, costs ${n}`})}function Yp(t,e,n){let o=no(e);for(let s=0;s<10;s++)U(t,0,0,s*x/10,()=>Q(t,"#ffffff1c","M0 0l60-9v18z"));e.body&&
!e.body.altitude&&X(t,0,34,48,20,b(o.background,-.4));let r=Wd[Math.min(n,Wd.length)-1]??[],i=Math.min(52/o.top,1.25)*(n>1?.78:1)*(e.marches&&o.radius>o.top/3?.8:
1);for(let[s=0,a=0]of r){let l=Math.min(24,3+o.top*i/2);Te(t,s,l+a,i,i,()=>o.paint(t,Ct($e)))}}var er=32,Vd={length:96,width:56},Ta=2e3,Sa=({traits:t})=>["water","bridge"].includes(Bt(t));function ri(t,e,{roads:n,scenery:o},r){t.fillStyle="#3d6b3a",t.fillRect(
r.left-1,r.top-1,r.right-r.left+2,r.bottom-r.top+2),e.withMapTransform(t,()=>Jp(t,e.map)),Qp(t,e.half);let i=o.filter(Sa),s=i.map(l=>Zp(l,e.map));e.withMapTransform(
t,()=>{for(let{x:l,y:d}of n)w(t,l,d,14+Ne(l,d)*2,"#a89a5c");for(let{x:l,y:d}of n)w(t,l,d,12+Ne(l,d)*1.5,"#d6bd84");for(let{x:l,y:d}of n)w(t,l+Ne(d,l)*14-7,d+Ne(
l,d)*14-7,1.3,"#b89c66");Xp(t,s);for(let l of i)Bt(l.traits)==="bridge"&&R(t,l,l.heading,()=>eu(t))});let a=s.filter(({length:l})=>l>Ta).map(l=>e.toStage(l).x);
tu(t,e.half,a,r)}function Jp(t,{width:e,height:n}){y(t,e/2,n/2,e+22,n+22,"#2c4a2c",14),y(t,e/2,n/2,e+14,n+14,"#a39c8c",10),t.setLineDash([1.5,22]),t.lineCap="bu\
tt",t.strokeStyle="#6f695c",t.lineWidth=7,t.strokeRect(-3.5,-3.5,e+7,n+7),y(t,e/2,n/2,e,n,"#7fb85a"),t.setLineDash([]),t.lineCap="round",t.fillStyle="#88c062";for(let o=0;o<
n;o+=er)for(let r=o%(er*2);r<e;r+=er*2)t.fillRect(r,o,Math.min(er,e-r),Math.min(er,n-o))}function Qp(t,e){let n=ie(3,5);for(let o=0;o<e.x*e.y/500;o++)U(t,(n()*2-
1)*(e.x-6),(n()*2-1)*(e.y-6),0,()=>{N(t,"#68a24a",1,"M-2 0l-1.5-3M0 0v-4.5M2 0l1.5-3"),o%6===0&&w(t,0,-5,1.5,o%12?"#fff8e0":"#ffd95a")})}function Zp(t,e){let{x:n,
y:o,heading:r,traits:i}=t;if(!i.body)return{x:n,y:o,heading:r,length:Vd.length,width:40,corner:0};let s=D(i.body);if(!nt(i.body))return{x:n,y:o,heading:r,length:s*
2,width:s*2,corner:s};let{length:a,width:l}=Z(i.body),d=0;return n-a/2<=0?d=-1:n+a/2>=e.width&&(d=1),{x:n+d*Ta/2,y:o,heading:r,length:a+Math.abs(d)*Ta,width:l,corner:0}}
function Xp(t,e){let n=[[10,"#c9b47a"],[3,"#2c6a94"],[-2,"#3f95c8"],[-16,"#54ace0"]];for(let[o,r]of n)for(let{length:i,width:s,corner:a,...l}of e){let d=i+(a?o:
1);R(t,l,l.heading,()=>y(t,0,0,d,s+o,r,a&&a+o))}for(let o of e){let r=ie(o.x,o.y),i=o.corner?.6:.8;R(t,o,o.heading,()=>{for(let s=0;s<o.length*o.width/700;s++){
let a=(r()-.5)*o.length*i,l=(r()-.5)*o.width*i;U(t,a,l,0,()=>N(t,"#d8f2ff80",1.4,"M0-4v8M3.5-1v5"))}})}}function eu(t){let{length:e,width:n}=Vd;y(t,0,0,e+14,n-14,
ve);for(let o=0;o<7;o++)V(t,0,(o-3)*(n/7),e,n/7,b("#b9834a",Ne(o,1)*.2-.08));for(let o of[-1,1]){V(t,o*e/2,0,6,n+4,Ve,2);for(let r of[-1,1])z(t,o*e/2,r*n/2,6,4.5,
"#8a5a30")}}function tu(t,e,n,o){for(let i=Math.floor(o.top/44/at);i*44*at<o.bottom+80;i++)for(let s=Math.floor(o.left/44)-1;s*44<o.right+44;s++){let a=ie(s,i),
l=(s+a()*.8)*44,d=(i+a()*.8)*44*at,c=Math.max(Math.abs(l)-e.x-34,-d-e.y-16,d-e.y-66);if(c<0||n.some(p=>Math.abs(l-p)<46))continue;let f=.85+a()*.35,h=b("#3f8a48",
a()*.12-Math.min(.55,.08+c/330));Te(t,l,d,f,f,()=>nu(t,h,a()<.55))}}function nu(t,e,n){X(t,3,0,20,9,ve),V(t,0,-5,6,12,Ve),n?(C(t,b(e,-.12),"M0-56l12 18h-5l11 15\
h-5l9 14q-22 7-44 0l9-14h-5l11-15h-5z"),Q(t,ve,"M0-56l12 18h-5l11 15h-5l9 14q-9 3-18 3.5z")):(C(t,e,"M-14-11q-12-5-7-16q-2-13 10-15q9-10 20-1q13 1 12 15q6 12-7 \
17q-14 6-28 0z"),Q(t,ve,"M21-28q6 12-7 17q-14 6-28 0q26 0 35-17z"),Q(t,"#ffffff18","M-17-29q0-10 9-10q7-8 14-2q-15 1-23 12z"))}function ii(t,{x:e,y:n,traits:o},r){let i=D(o.body);Mt(t,e+(o.marches?0:4),n+(o.marches?0:2),i*1.08,"#10200c48"),r&&o.marches&&k(t,r,1.5)}function Ud(t,e,n,o){for(let i of o)
ii(t,i);for(let i of n)ii(t,i,i.team);let r=({y:i,traits:s})=>i+(s.body?.altitude?1e4:0);for(let i of[...o,...n].sort((s,a)=>r(s)-r(a)))ou(i)?ru(t,e,i):qt(t,i.traits,
i,1,Ct(te));for(let i of n)iu(t,i)}var ou=t=>"entity"in t;function ru(t,e,n){let{entity:o,traits:r,x:i,y:s,facing:a,flinch:l}=n,d=e.secondsUntil(o.get("fighter.\
wakes_at")),c=r.fighter?.wakes??0,f=d>0?O(1-(c-d)/.2):0,h={x:i-a*l*1.5,y:s-f**2*60};if(F(t,d>0?.75-f/2:1,()=>qt(t,r,h,a,n)),!n.frozen)return;let p=r.body?.altitude??
0;Te(t,i,s-p,D(r.body)/10,(Pa(r)-p)/30,()=>{F(t,.55,()=>C(t,"#9fe6ff","M-11 1l-1-18l5-11l9-3l9 9l1 22l-11 5z")),N(t,"#ffffffc0",.8,"M-8-16l3-8l5-2")})}function iu(t,{
entity:e,traits:n,team:o,x:r,y:i,flinch:s}){let a=We(e);if(a===1&&!n.prize)return;let[l,d]=n.prize?[D(n.body)+34,11]:[D(n.body)*1.4+8,3],c=i-Pa(n)-d/2-2;y(t,r,c,
l+2.5,d+2.5,te,3),y(t,r-l*(1-a)/2,c,l*a,d,s>.5?"#fff":o,2),n.prize&&Te(t,r,c+4,1.15,1.15,()=>ue(t,String(e.get("health.points")),{x:0,y:0},"#fff"))}var tr={width:640,height:896},Kd=[140,500],su=[["tower",26,-282,-128,1],["tower",26,282,-128,-1],["archer",10,-110,-140,1],["giant",20,-10,-126,1],["knight",13,
70,-122,-1],["archer",10,-90,-112,1],["bunker",42,-368,0,1],["bunker",42,368,0,-1],["hive",21,190,10,-1],["ballista",19,-170,30,1],["ranger",12,-120,120,1],["to\
wer",26,-282,128,1],["tower",26,282,128,-1],["golem",24,60,132,-1],["ram",16,-40,138,1]];function Yd(t){let e=Ge(t.canvas,{alpha:!1}),n=new eo(tr,{x:tr.width/2,
y:tr.height}),o=tr.height/2,r=[{x:tr.width/2,y:o,heading:0,traits:{look:{shape:"water"},body:{length:4e3,width:40}}},...Kd.map(s=>({x:s,y:o,heading:0,traits:{look:{
shape:"bridge"}}}))],i=Kd.flatMap(s=>Array.from({length:80},(a,l)=>({x:s+(l%2?8:-8),y:130+l*8})));t.fit(),Object.assign(t,{x:0,y:0}).applyTransform(e),e.lineJoin=
"round",e.lineCap="round",ri(e,n,{roads:i,scenery:r},t.bounds);for(let[s,a,l,d,c]of su){let f={look:{shape:s},body:{circles:[{radius:a}]}};ii(e,{x:l,y:d,traits:f}),
qt(e,f,{x:l,y:d},c,Ct(c>0?$e:"#f2604a"))}}var Jd=new _("help"),au=3e4,lu=[["Tab","scores"],["Enter","chat; with Shift, to the team"]],Qt=class{constructor(e){this.tips=e}tips;element=m("dl","help panel");#e=performance.
now();#t=Jd.value;#n="";toggle(){this.#t=this.#o?"closed":"open",Jd.value=this.#t}get#o(){return this.#t?this.#t==="open":performance.now()-this.#e<au}update(){
let e=this.#o?[...this.tips(),...lu,["H","hide this"]]:[["H","help"]];e.join()!==this.#n&&(this.#n=e.join(),this.element.replaceChildren(...e.flatMap(([n,o])=>[
m("dt","",n),m("dd","",o)])))}};var nr=4,du={1:"That card is not in your hand",2:"Not enough energy",3:"You can only play that on your own ground",4:"There is no room there",5:"The field is fu\
ll",6:"The battle is over"},si=class extends it{constructor(n,o){super();this.battle=n;this.view=o;n.view.on("event",({name:r,values:{reason:i=0}})=>{r==="play_\
refused"&&(this.picked??=this.#e,this.emit("refused",du[i]??"That cannot be played"))})}battle;view;picked;#e;get deck(){return this.view.having("deck.energy").
find(({seat:n})=>n===this.battle.seat)}get energy(){return this.deck?.get("deck.energy")??0}cardAt(n){return this.battle.kinds[this.deck?.get(`deck.cards.${n}`,
-1)??-1]}affordability(n){return this.energy/(Ie(n).card?.cost??1)}pick(n){this.picked=n,n!==void 0&&this.emit("picked")}play(n){let o=this.cardAt(this.picked);
o?I(n,this.battle.terrain.nearest(n))>0?this.emit("refused","That is off the field"):this.battle.controls.command("play",{card:this.battle.kinds.indexOf(o),...n})?
(this.#e=this.picked,this.picked=void 0):this.emit("refused","There is no connection"):this.emit("refused","Pick a card first")}};var cu=1.6,mu=24,Zt=class{#e=[];add({x:e,y:n},o,r){this.#e.push({x:e,y:n,text:o,color:r,age:0}),this.#e.length>mu&&this.#e.shift()}draw(e,n){for(let o of this.#e){
let{x:r,y:i,text:s,color:a,age:l}=o;F(e,(1-l)*3,()=>ue(e,s,{x:r,y:i-34-Math.sqrt(l)*22},a)),o.age+=n/cu}this.#e=this.#e.filter(({age:o})=>o<1)}};var fu=500,hu=[[0,0],[.16,.3],[.22,.1],[.5,.13],[1,0]],Qd={x:7,y:-4},pu=[["chip","wave","puff"],["light","flame","spark"]],ro=class{#e=[];add(e){this.#e.push({...e,
age:0}),this.#e.length>fu&&this.#e.shift()}update(e){let n=1-je(4.5,e);for(let o of this.#e){let{angle:r=0,speed:i=0}=o,s=o.form==="puff"?1:0;o.x+=(Math.cos(r)*
i+Qd.x*s)*e,o.y+=(Math.sin(r)*i+Qd.y*s)*e,o.speed=i*n,o.age+=e/o.seconds}this.#e=this.#e.filter(o=>o.age<1)}draw(e){e.save();for(let n of pu){for(let o of this.#e)
n.includes(o.form)&&uu(e,o,o.age);e.globalCompositeOperation="lighter"}e.restore()}};function uu(t,e,n){let{x:o,y:r,color:i,angle:s=0,speed:a=0,opacity:l=1}=e,d=re(
...e.size,1-(1-n)**2);switch(t.globalAlpha=l*(1-n**(e.form==="chip"?4:1.4)),e.form){case"puff":jd(t,e,d,i,Math.floor(Math.abs(s)*100)%3);break;case"light":K(t,e,
d,i);break;case"wave":W(t,e,d,i,3*(1-n));break;case"spark":{let c=1+a*.035;H(t,e,{x:o-Math.cos(s)*c,y:r-Math.sin(s)*c},i,d);break}case"chip":R(t,e,s+a/12,()=>{t.
fillStyle=i,t.fillRect(-d,-d/2,d*2,d)});break;case"flame":R(t,e,s,()=>{Y(t,qe(d,d,hu),i)});break}}var S=(t,e,n,o,r,i=0)=>({wave:t,frequency:[e,n],seconds:o,volume:r,delay:i}),gu=900,yu=24,ai=class{muted=!1;listener={x:0,y:0};#e;#t;#n=0;unlock(){if(this.#e)return;
let e=new AudioContext,n=new DynamicsCompressorNode(e);n.connect(e.destination);let o=new AudioBuffer({length:e.sampleRate*2,sampleRate:e.sampleRate});o.getChannelData(
0).set(Float32Array.from({length:o.length},()=>G(-1,1))),this.#e={context:e,output:n,noise:o}}chime(...e){for(let[n,o]of e.entries())this.play({wave:"triangle",
frequency:[o,o],seconds:.3,volume:.15,delay:n*.08})}buzz(){this.play({wave:"square",frequency:[140,110],seconds:.18,volume:.08})}hum(e,n,o){if(this.#e?.context.
state!=="running"||this.muted)return;let{context:r,output:i}=this.#e;if(!this.#t){this.#t={tone:new OscillatorNode(r),level:new GainNode(r,{gain:0})};let d=new BiquadFilterNode(
r,{frequency:420});this.#t.tone.connect(d).connect(this.#t.level).connect(i),this.#t.tone.start()}let{tone:s,level:a}=this.#t,l=r.currentTime;s.type=e,s.frequency.
setTargetAtTime(n,l,.1),a.gain.cancelScheduledValues(l).setTargetAtTime(o,l,.1),a.gain.setTargetAtTime(0,l+.3,.1)}play({wave:e,frequency:n,seconds:o,volume:r,delay:i=0},s=this.
listener){let a=r*O(1-I(s,this.listener)/gu)**2;if(!this.#e||this.muted||document.hidden||a<.005||this.#n>=yu)return;let{context:l,output:d,noise:c}=this.#e,f=l.
currentTime+i,h=(A,q,fe)=>A.setValueAtTime(q,f).exponentialRampToValueAtTime(fe,f+o),p=e==="noise"?new AudioBufferSourceNode(l,{buffer:c,playbackRate:G(.8,1.2)}):
new OscillatorNode(l,{type:e}),u=new BiquadFilterNode(l,{frequency:6e3}),v=new GainNode(l),L=new StereoPannerNode(l,{pan:O((s.x-this.listener.x)/500,-1,1)});h(p instanceof
OscillatorNode?p.frequency:u.frequency,...n),h(v.gain,a,.001),p.connect(u).connect(v).connect(L).connect(d),this.#n++,p.onended=()=>this.#n--,p.start(f),p.stop(
f+o)}};var Zd=[S("triangle",620,240,.09,.1),S("noise",5e3,1800,.08,.06)],Xd=[S("sine",130,40,.22,.4),S("noise",700,120,.12,.2)],bu=[S("noise",4200,1400,.04,.07)],io=(t,e,n,...o)=>o.
map((r,i)=>S(t,r,r,e*2.5,n,i*e)),wu={knight:[S("square",1900,1500,.07,.04),S("triangle",2850,2700,.2,.07)],archer:Zd,tower:Zd,ballista:[S("triangle",260,90,.16,
.2),S("noise",2600,600,.1,.1)],giant:Xd,golem:[S("sine",85,28,.4,.5),S("noise",1100,90,.3,.28)],ram:[...Xd,S("square",330,180,.05,.07)],bomber:[S("sine",420,980,
.2,.07)],ranger:[S("noise",6e3,300,.2,.26),S("sine",190,60,.1,.16)],bunker:[S("noise",1800,90,.35,.32),S("sine",100,36,.3,.35)],wasp:[S("sawtooth",210,290,.12,.04)],
drake:[S("noise",500,2600,.35,.18)],medic:[S("sine",1300,1900,.12,.06)]},vu={pick:[S("noise",2500,7e3,.06,.1),S("triangle",660,880,.06,.07)],play:[S("noise",6e3,
900,.12,.16),S("sine",220,70,.18,.3,.16)],cast:[S("noise",400,4200,.7,.14)],fall:[S("sine",520,130,.14,.1),S("noise",1400,300,.1,.08)],freeze:[S("noise",9e3,3e3,
.5,.14),...io("sine",.05,.07,2637,2093,3136,2349)],mend:io("sine",.07,.03,784,1175),full:io("sine",.06,.06,880,1319),rush:io("square",.1,.06,392,523,659,784,1047),
taken:io("sawtooth",.14,.08,392,523,659,784),lost:io("sawtooth",.2,.08,330,262,196)},so=class{constructor(e){this.sound=e}sound;play(e,n){for(let o of vu[e])this.
sound.play(o,n)}attack(e,n){let o=G(.9,1.1);for(let r of wu[e]??bu)this.sound.play({...r,frequency:[r.frequency[0]*o,r.frequency[1]*o]},n)}blast(e,n){let o=O(e/
90,.3);this.sound.play(S("noise",1700,60,.25+o*.7,o*.6),n),this.sound.play(S("sine",95,28,.2+o*.4,o*.6),n)}};var li=class{constructor(e,n,o){this.context=e;this.board=n;this.troops=o;this.#n=new so(e.sound),e.view.on("event",r=>this.#r(r)),e.view.on("remove",r=>{e.view.
cut||this.#l(r)})}context;board;troops;#e=new ro;#t=new Zt;#n;#o=[];update(e){this.#e.update(e);for(let n of this.#o)n.age+=e/n.seconds;this.#o=this.#o.filter(({
age:n})=>n<1);for(let n of this.troops.all){if(n.justAttacked&&this.#n.attack(Bt(n.traits),n),n.flinch<1)continue;let{height:o=0,altitude:r=0}=n.traits.body??{},
i={x:n.x,y:n.y-r-o/2};this.#a(i,3,120,{form:"spark",color:"#fff3b0",seconds:.25,size:[1.4,.6]})}}drawGround(e){for(let{x:n,y:o,radius:r,color:i,age:s}of this.#o)
F(e,(1-s)*2,()=>{Mt(e,n,o,r,`${i}48`),k(e,`${i}90`,1.5)})}drawAir(e,n){this.#e.draw(e),this.#t.draw(e,n)}#r({name:e,values:{x:n=0,y:o=0,seat:r=0,card:i=-1,kind:s=-1,
radius:a=0}}){let{battle:l}=this.context,d=this.board.toStage({x:n,y:o});if(e==="burst"&&this.#i(Ie(l.kinds[s]),d,a),e!=="played")return;let c=Ie(l.kinds[i]),f=Qn(
l,r),{title:h="",level:p=1}=c.card??{};this.#t.add(d,p>1?`${h} \xB7 level ${p}`:h,"#fff"),this.#n.play(c.spell?"cast":"play",d),!c.spell&&(this.#o.push({...d,radius:D(
c.body)+14,color:f,seconds:.9,age:0}),this.#a(d,8,110,{form:"puff",color:"#e8dcb8",seconds:.7,size:[3,9],opacity:.7}))}#i({spell:e,mends:n,look:o},r,i){if(!e?.freeze&&
!n){this.#s(r,i);return}let s=o?.color||"#9fe6ff";this.#o.push({...r,radius:i,color:s,seconds:e?.freeze||.5,age:0}),this.#a(r,n?6:24,i*4,{form:"light",color:s,seconds:.8,
size:[5,1]}),this.#n.play(n?"mend":"freeze",r)}#s(e,n){this.#o.push({...e,radius:n*.8,color:"#3a2a18",seconds:2.5,age:0}),this.#a(e,5,n*3,{form:"puff",color:"#4\
a4540",seconds:1.1,size:[n*.2,n*.45],opacity:.5}),this.#a(e,6,n*3,{form:"puff",color:"#f0561c",seconds:.55,size:[n*.25,n*.45]}),this.#a(e,4,n*1.6,{form:"puff",color:"\
#ffc04a",seconds:.45,size:[n*.25,n*.4]}),this.#a(e,10,n*8,{form:"spark",color:"#ffc060",seconds:.5,size:[1.6,.6]}),this.#n.blast(n,e)}#l(e){let n=this.troops.find(
e);if(!n)return;let{traits:o,team:r}=n,i=D(o.body),s={x:n.x,y:n.y-(o.body?.altitude??0)-10};if(this.#a(s,5,i*6,{form:"puff",color:"#f4f1e8",seconds:.6,size:[i*.4,
i*.8],opacity:.8}),this.#a(s,5,i*12,{form:"chip",color:r,seconds:.7,size:[2.2,1.4]}),this.#n.play("fall",s),!o.prize)return;this.#s(n,i*2.4),this.#a(s,24,i*16,{
form:"chip",color:"#a39c8c",seconds:2,size:[4,2.5]});let{battle:a}=this.context;if(Me(a))return;let l=e.team===a.team;Ae(l?"Tower lost: they gain ground":"Tower\
 taken: you gain ground"),this.#n.play(l?"lost":"taken")}#a({x:e,y:n},o,r,i){for(let s=0;s<o;s++)this.#e.add({...i,x:e,y:n,angle:G(0,x),speed:r*G(.3,1)})}};var ec="#f2604a",ku=x*.382;function tc(t,{half:e},n){if(!(n>=e.x)){t.save(),t.beginPath(),t.rect(n,-e.y,e.x-n,e.y*2),t.fillStyle="#14102840",t.fill(),t.clip(),t.
beginPath();for(let o=-e.x;o<e.x+e.y*2;o+=28)t.moveTo(o,-e.y),t.lineTo(o-e.y*2,e.y);k(t,`${ec}70`,2),t.restore(),he(t,[9,8],()=>H(t,{x:n,y:-e.y},{x:n,y:e.y},"#f\
ff",2))}}function nc(t,{body:e},n,o,r){let i=e?D(e):0;if(Math.abs(n.x)>t.half.x-i||Math.abs(n.y)>t.half.y-i*at)return!1;if(!e)return!0;let s=t.toMap(n),a=Array.
from({length:16},(d,c)=>B(s,c*x/16,i)),l=d=>[s,...a].some(c=>Kt(d,c));return n.x<=o&&(!!e.altitude||!r.some(l))}function oc(t,e,n,o,r){let{spell:i,fighter:s,card:a,
body:l}=e,d=o?"#ffffff":ec,c=D(l),f=a?.count??1,h=i?.radius??Math.max(c*Math.sqrt(f*2)+4,c+(s?.range??0));Mt(t,n.x,n.y,h,`${d}${o?28:50}`),k(t,`${d}c0`,1.5);let p=Array.
from({length:f},(u,v)=>B({x:0,y:0},x/4+v*ku,f>1?c*Math.sqrt(2*v+1):0));F(t,o?.75:.4,()=>{for(let{x:u,y:v}of p.sort((L,A)=>L.y-A.y))qt(t,e,{x:n.x+u,y:n.y+v*at},1,
{...Ct($e),seconds:r})})}var di=class{constructor(e,n,o){this.battle=e;this.view=n;this.board=o}battle;view;board;#e=new WeakMap;drawTargets(e){for(let n of this.view.having("spell.x")){
let{at:o,remaining:r,radius:i}=this.#t(n),s=xe(this.battle,n.team);Mt(e,o.x,o.y,i*(1-r),`${s}38`),Mt(e,o.x,o.y,i,`${s}20`),he(e,[7,6],()=>k(e,s,2))}}draw(e,n){for(let o of this.
view.having("bolt.x"))this.#n(e,o,n);for(let o of this.view.having("spell.x")){let{at:r,remaining:i}=this.#t(o),s=o.team===Ut(this.battle)?1:-1,a={x:r.x-s*i*280,
y:r.y-i*320};qt(e,o.kind.traits,a,s,{...Ct(""),seconds:n})}}#t(e){let{delay:n=0,radius:o=0}=Ie(e.kind).spell??{},r=n&&O(this.view.secondsUntil(e.get("spell.fall\
s_at"))/n);return{at:this.board.toStage({x:e.get("spell.x"),y:e.get("spell.y")}),remaining:r,radius:o}}#n(e,n,o){let r=n.get("bolt.x"),i=n.get("bolt.y"),{traits:s}=n.
kind,a=this.board.toStage({x:r,y:i}),l={x:a.x,y:a.y-n.get("bolt.z")+this.battle.terrain.heightAt(r,i)},d=this.#e.get(n),c=d&&I(d,l)>.5?Ce(d,l):d?.angle;this.#e.
set(n,{...l,angle:c}),c!==void 0&&(Mt(e,a.x,a.y,3,"#10200c40"),R(e,l,c,()=>_d(e,Bt(s),s.look?.color||"#fff3b0",o)))}};var Cu=.3,Oa=class{constructor(e,n,o){this.entity=e;this.board=o;this.traits=Ie(e.kind),this.team=xe(n,e.team),Object.assign(this,o.toStage(tt(e))),this.facing=
e.team===Ut(n)?1:-1,this.#e=Math.random()*20,this.seconds=this.#e,this.#n=e.get("strikes.blows"),this.#o=e.get("health.points")}entity;board;traits;team;x=0;y=0;facing;stride=0;attack=0;seconds;flinch=0;frozen=!1;justAttacked=!1;#e=0;#t=0;#n;#o;update(e,n,o){
let{entity:r}=this,i=r.get("strikes.blows"),s=r.get("health.points"),a=tt(r),l=this.board.toStage(a),d=I(this,l);if(Object.assign(this,l),this.justAttacked=i!==
this.#n,this.flinch=s<this.#o&&!this.traits.decays?1:Math.max(0,this.flinch-o/.15),this.#n=i,this.#o=s,this.frozen=r.get("fighter.thaws_at")>e.tick,this.frozen)
return;this.seconds+=o,this.attack=this.justAttacked?1:Math.max(0,this.attack-o/Cu),this.#e+=d,this.#t=re(this.#t,d>o*6?1:0,je(12,o)),this.stride=Math.sin(this.#e*
2.6/D(this.traits.body))*this.#t;let c=0;r.get("fighter.engaged")?c=this.#r(n):this.traits.marches&&(c=this.board.rightward(a.heading)),Math.abs(c)>.25&&!this.traits.
prize&&(this.facing=Math.sign(c))}#r(e){let n;for(let o of e)o.team!==this.team&&(!n||I(this,o)<I(this,n))&&(n=o);return n?(n.x-this.x)/I(this,n):0}},ci=class{constructor(e,n,o){
this.battle=e;this.view=n;this.board=o;n.on("tick",()=>{n.cut&&(this.all=[])})}battle;view;board;all=[];find(e){return this.all.find(n=>n.entity===e)}update(e){
let{battle:n,view:o,board:r}=this;this.all=o.having("body.x").map(i=>this.find(i)??new Oa(i,n,r));for(let i of this.all)i.update(o,this.all,e)}};var Mu=4,xu=11,Pu=6.6,rc=12,mi=class t{constructor(e,n,o){this.context=e;this.hand=n;this.board=o;let{battle:r,view:i,camera:s,sound:a}=e;this.#e=Ge(s.canvas,{alpha:!1}),
this.#t={roads:Tu(r.terrain),scenery:r.scenery.map(Zn)},this.#n=this.#t.scenery.filter(l=>!Sa(l)).map(l=>({...o.toStage(l),traits:Ie(l)})),this.#r=new ci(r,i,o),
this.#i=new di(r,i,o),this.#s=new li(e,o,this.#r),a.listener=E}context;hand;board;#e;#t;#n;#o=new Map;#r;#i;#s;#l;#a=0;static create(e,n){let{battle:o,view:r}=e,
i=r.having("body.x").find(({kind:s,team:a})=>s.traits.prize&&a===Ut(o));return i&&new t(e,n,new eo(o.terrain,tt(i)))}frame(e,n){let{hand:o}=this,{board:r}=this,
i=this.#e;this.#a+=e,this.#r.update(e),this.#s.update(e),this.#d();let s=o.cardAt(o.picked),a=o.deck?.get("deck.front")??0;s?.traits.body&&tc(i,r,a),this.#s.drawGround(
i),this.#i.drawTargets(i),Ud(i,this.context.view,this.#r.all,[...this.#n,...this.#f()]),this.#i.draw(i,this.#a),this.#s.drawAir(i,e);let l=n();!s||!l||oc(i,Ie(s),
l,nc(r,Ie(s),l,a,this.#c()),this.#a)}#d(){let{camera:e}=this.context,n=this.#e,{width:o,height:r}=e.canvas;(this.#l?.image.width!==o||this.#l.image.height!==r)&&
(this.#l=this.#m(o,r)),Object.assign(e,{x:0,y:this.#l.y,scale:this.#l.scale}),n.resetTransform(),n.drawImage(this.#l.image,0,0),e.applyTransform(n),n.lineJoin="\
round",n.lineCap="round"}#m(e,n){let{battle:o,camera:r}=this.context,{half:i}=this.board,s=(et(o)?xu:0)+(o.watched?Pu:0),a=n/innerHeight,l=Number.parseFloat(getComputedStyle(
document.documentElement).fontSize)*a,d=g("scores").offsetTop*a+Mu*l,c=s*l,f=Math.max(n/3,n-d-c),h=Math.min(e/2/(i.x+rc),f/2/(i.y+rc)),p=(c-d)/2/h,u=ce(e,n,{alpha:!1});
return Object.assign(r,{x:0,y:p,scale:h}).applyTransform(u),u.lineJoin="round",u.lineCap="round",ri(u,this.board,this.#t,r.bounds),{image:u.canvas,scale:h,y:p}}#f(){
let e=new Set;for(let{x:n,y:o,traits:r}of this.#r.all.filter(({traits:i})=>i.prize))e.add(`${n} ${o}`),this.#o.set(`${n} ${o}`,{x:n,y:o,traits:{body:r.body,look:{
shape:"rubble"}}});return[...this.#o].flatMap(([n,o])=>e.has(n)?[]:[o])}#c(){let e=this.#r.all.filter(({traits:n})=>!n.marches).map(({entity:n})=>tt(n));return[
...this.#t.scenery.filter(({traits:n})=>n.body),...e]}};function Tu(t){let{columns:e,rows:n,cell:o}=t;return Array.from({length:e*n},(r,i)=>({x:(i%e+.5)*o,y:(Math.
floor(i/e)+.5)*o})).filter(({x:r,y:i})=>t.textureAt(r,i)==="road")}var Su=2600,fi=class{constructor(e){this.element=e;e.append(this.#t,this.#e)}element;#e=m("span","");#t=m("div","face");#n;show(e){e!==this.#n&&(this.#n=e,this.
element.dataset.card=e?.name,this.#t.replaceChildren(oi(Ie(e))),M(this.#e,Ie(e).card?.title??""))}},hi=class{constructor(e,n,o){this.context=e;this.hand=n;this.
drop=o;this.#s=new so(e.sound);let r=m("div","hand",...this.#e.map(i=>i.element));this.element=m("div","tray",this.#i,this.#t.element,r,this.#r),e.view.on("tick",
()=>{e.view.cut&&(this.#l=!0,this.#a=void 0)}),n.on("picked",()=>this.#s.play("pick")),n.on("refused",i=>{M(this.#i,i),this.#i.animate({opacity:[1,1,0],offset:[
0,.8,1]},Su),e.sound.buzz()})}context;hand;drop;element;dragged;#e=Array.from({length:nr},(e,n)=>this.#d(n));#t=new fi(m("div","upcoming",m("span","caption","Ne\
xt")));#n=m("b","");#o=m("div","bar");#r=m("div","energy",this.#n,this.#o);#i=Object.assign(m("p","why panel"),{role:"alert"});#s;#l=!1;#a;update(){let{hand:e}=this,
{deck:n,energy:o}=e;if(this.element.hidden=!n,!n)return;for(let[a,l]of this.#e.entries()){let d=e.cardAt(a);l.show(d),l.element.ariaPressed=String(a===e.picked),
l.element.classList.toggle("unaffordable",e.affordability(d)<1),ae(l.element,O(e.affordability(d)))}this.#t.show(e.cardAt(nr));let r=Ie(n.kind).deck?.most??1,i=o>=
r,s=this.context.view.tick>=n.get("deck.rush_at");M(this.#n,String(Math.floor(o))),this.#o.style.setProperty("--fill",(o/r).toFixed(3)),this.#o.style.setProperty(
"--most",String(r)),this.#r.classList.toggle("rushed",s),i&&!this.#l&&this.#s.play("full"),s&&this.#a===!1&&(Ae("Double energy"),this.#s.play("rush")),this.#l=i,
this.#a=s}#d(e){let n=Object.assign(m("button","",m("kbd","",String(e+1))),{type:"button"}),o=({clientX:r,clientY:i})=>document.elementFromPoint(r,i)===this.context.
camera.canvas?{x:r,y:i}:void 0;return n.onpointerdown=r=>{r.button===0&&(n.setPointerCapture(r.pointerId),this.hand.pick(e))},n.onpointermove=r=>{n.hasPointerCapture(
r.pointerId)&&(this.dragged=o(r))},n.onpointerup=r=>{let i=o(r);i&&this.hand.picked===e&&this.drop(i)},n.onlostpointercapture=()=>{this.dragged=void 0},new fi(n)}};var Ou=[["1 \u2026 4","pick a card"],["Click","play it there"],["Drag","do both"],["Right click","put it back"]];function ic(t){let{battle:e,view:n,camera:o,input:r,
panels:i}=t,s,a=new si(e,n),l=p=>s&&a.play(s.board.toMap(p)),d=new hi(t,a,p=>l(o.toMap(p))),c=new Qt(()=>Ou);i.append(d.element,et(e)?c.element:"");let f=new Map(
[["Mouse0",()=>l(r.pointer)],["Mouse2",()=>a.pick(void 0)],["Escape",()=>a.pick(void 0)],["KeyH",()=>c.toggle()]]);for(let p=0;p<nr;p++)for(let u of["Digit","Nu\
mpad"])f.set(u+(p+1),()=>a.pick(p));let h=()=>d.dragged?o.toMap(d.dragged):o.canvas.matches(":hover")?r.pointer:void 0;return{bindings:{held:{Tab:"scoreboard"},
actionFor:p=>et(e)?f.get(p):void 0},frame(p){s??=mi.create(t,a),s?.frame(p,h),d.update(),c.update()}}}var La=(t,e)=>t[e]??{};function Ea(t,e){let{health:n,strikes:o,spell:r,fighter:i,marches:s,mends:a,decays:l}=La(e,t),d={Health:n?.points,Damage:o?.damage??r?.damage,
Heals:a?.points,Range:o&&i?.range,Radius:r?.radius,Speed:s?.speed,Seconds:l?.lasts??r?.freeze};return Object.fromEntries(Object.entries(d).flatMap(([c,f])=>f?[[
c,f]]:[]))}var sc={drawBackdrop:Yd,statsOf:Ea,open:ic,hasExpendableUnits:!0,tieBreak:"health decides",modeDescriptions:{duel:"Your deck against another, to the \
bunker's fall.",doubles:"Two decks a side, and slower energy.",ranked:"One against one on the bridges, for rating."},summarizeDeck(t,e){return`A card costs ${(t.
reduce((o,r)=>o+(La(e,r).card?.cost??0),0)/Math.max(1,t.length)).toFixed(1)} energy on average.`},portraitOf:(t,e)=>oi(La(e,t)),statsPanelOf:(t,e,n)=>Jn(Ea(t,n),
e.map(o=>Ea(o,n)))};var pi={KeyW:"forward",ArrowUp:"forward",KeyS:"back",ArrowDown:"back",KeyA:"left",ArrowLeft:"left",KeyD:"right",ArrowRight:"right"},ao=class{constructor(e,n,o,r){
this.client=e;this.camera=n;this.minimap=o;let i=Kn(r);i("keydown",s=>{if(this.shift=s.shiftKey,s.ctrlKey||s.metaKey||s.altKey)return;this.#i(s.code)&&s.preventDefault()}),
i("keyup",s=>{this.shift=s.shiftKey,this.#s(s.code)}),i("mousemove",s=>this.#o(s)),i("mousedown",s=>{s.preventDefault(),this.#o(s),s.target===n.canvas&&this.#i(
`Mouse${s.button}`),s.target===o&&this.#r(s)}),i("mouseup",s=>{this.#o(s),this.#s(`Mouse${s.button}`)}),i("wheel",({deltaY:s})=>{s&&this.bindings?.actionFor(s<0?
"WheelUp":"WheelDown")?.()}),i("contextmenu",s=>s.preventDefault()),i("blur",()=>{this.shift=!1,this.#s(...this.#n.keys())})}client;camera;minimap;bindings;shift=!1;#e={
x:innerWidth/2,y:innerHeight/3};#t;#n=new Map;get held(){return[...this.#n.values()].flatMap(e=>e??[])}get pointer(){return this.#t??this.camera.toMap(this.#e)}aim(){
let{x:e,y:n}=this.pointer;this.client.battle?.controls.aim(e,n)}#o(e){this.#e={x:e.clientX,y:e.clientY},this.shift=e.shiftKey,this.aim()}#r({offsetX:e,offsetY:n,
button:o}){let{width:r=0,height:i=0}=this.client.battle?.terrain??{};this.#t={x:e/this.minimap.clientWidth*r,y:n/this.minimap.clientHeight*i},this.bindings?.actionFor(
`Minimap${o}`)?.(),this.#t=void 0}#i(e){if(this.#n.has(e))return!0;let n=this.bindings?.actionFor(e),o=n?void 0:this.bindings?.held[e];return!n&&!o?!1:(this.#n.
set(e,o),this.client.battle?.controls.hold(...this.held),n?.(),!0)}#s(...e){for(let n of e)this.#n.delete(n)&&this.bindings?.release?.(n);this.client.battle?.controls.
hold(...this.held)}};var xt="#aab2bd",lo="#4a505c",or="#96602f",ac="#d9a441",ui=(t,e,n=or)=>me(t,n,[e-1,0],[e+2,0],[e+1,5],[e-2,5]),lc=t=>me(t,or,[-11,-.5],[-2,-1.5],[-2,1.8],[-11,4]),
rr={grenade(t){V(t,0,-4.4,3,2.4,xt),z(t,0,0,3.8,4.4,"#6f9040");for(let e of[-1.4,1.4])y(t,0,e,6.6,.6,"#30451c");y(t,0,0,.6,8,"#30451c")},bomb(t){H(t,{x:2,y:-6},
{x:5,y:-9},"#e3cf9c",1.2),V(t,1.5,-5.6,3.6,2.6,xt),z(t,0,.5,6.4,6.4,"#3a3d4d"),X(t,-2.2,-1.8,1.9,1.4,"#a9b0c8")},remote_bomb(t){H(t,{x:2,y:-2},{x:4,y:-9},xt,.9);
for(let e of[-2.8,0,2.8])V(t,0,e,13,2.8,"#d4482f",1.2);V(t,0,0,4.6,9.4,lo)},mine(t){for(let e of[-5.5,0,5.5])me(t,xt,[e-1.3,0],[e*1.25,e?-4:-6],[e+1.3,0]);z(t,0,
1.2,7.5,4.2,"#3d434c"),z(t,0,0,5.4,2.8,"#6b7480")}},dc={pistol(t){ui(t,-3),V(t,1,-.6,11,3,xt),y(t,5,-2.5,1,1,xt)},rifle(t){lc(t),V(t,8,-.5,9,1.6,xt,0),me(t,lo,[
.5,1],[3.5,1],[5,6],[2,6.5]),V(t,1,-.3,11,3.4,lo)},shotgun(t){lc(t),me(t,ac,[-3,-1.5],[7,-1.5],[12,-3.8],[12,3.4],[7,1.2],[-3,1.2]),V(t,2,1.8,6,2,or)},rocket_launcher(t){
ui(t,0,lo),me(t,"#e8552f",[8,-3.4],[13,-1],[8,1.4]),V(t,-1,-1,19,4.8,"#62793f");for(let e of[-10,7.5])V(t,e,-1,2.2,6.2,lo)},phase_gun(t){ui(t,-5,lo),V(t,4,-.6,12,
1.6,xt),z(t,-3,-.8,5,3.2,"#8a55d6");for(let e of[3.5,6.5])V(t,e,-.6,1.5,7.5-e/2,"#dcb8ff");z(t,10.4,-.6,1.8,1.8,"#f3e2ff")},louse_launcher(t){ui(t,-5),me(t,ac,[
3,-2],[11,-3.4],[11,2.4],[3,1]),V(t,-2,-1.2,11,7,"#7fc23c",3),X(t,-2,-1,3.2,1.9,"#efffc4")},anti_louse_gun(t){V(t,-9,-.6,5,1.2,or),V(t,-11,-.6,1.6,5,or),V(t,1,-.6,
16,3.2,"#55c4d8"),z(t,6,3,3.2,3,xt),me(t,xt,[9,-1.8],[12.5,-.6],[9,.6])}};function gi(t,e=""){(dc[e]??rr[e]??dc.pistol)?.(t)}var Tn={cross(t,e){y(t,0,0,9,3.2,e,
.5),y(t,0,0,3.2,9,e,.5)},bullet(t){for(let e of[-3.2,0,3.2])me(t,"#ffe9a8",[e-1.3,4],[e-1.3,-2],[e,-4.6],[e+1.3,-2],[e+1.3,4])},rocket:t=>me(t,"#fff1dc",[0,-5.4],
[2,-2],[2,2],[4,4.8],[-4,4.8],[-2,2],[-2,-2]),haste:(t,e)=>me(t,e,[2,-5.4],[-3.6,1],[-.4,1],[-2,5.4],[3.6,-1.2],[.4,-1.2]),regeneration:(t,e)=>me(t,e,[0,4.8],[-4.8,
-.4],[-4.2,-3.4],[-2,-4.2],[0,-2.2],[2,-4.2],[4.2,-3.4],[4.8,-.4]),quad_damage:(t,e)=>cc(t,"\xD74",e),mystery:(t,e)=>cc(t,"?",e),poison(t,e){V(t,0,3,4.6,3.6,e),
z(t,0,-1,4.4,3.8,e);for(let n of[-1.7,1.7])w(t,n,-.6,1.15,"#15101a")},gadget(t,e){let n=Array.from({length:16},(o,r)=>{let i=r*Math.PI/8,s=r%2?3.4:5.2;return[Math.
cos(i)*s,Math.sin(i)*s]});me(t,e,...n),w(t,0,0,1.5,"#15101a")}};function cc(t,e,n){Object.assign(t,{font:"900 10px sans-serif",textAlign:"center",strokeStyle:"#\
15101a",lineWidth:1.8,fillStyle:n}),t.strokeText(e,0,3.6,11),t.fillText(e,0,3.6,11)}var mc=["#7dbb4a","#62ad5c","#9bbd48","#6fb878"],fc=x/8;function Xt(t,e){let{heading:n,walked:o=0,pace:r=E,wincing:i}=e,s=D(e.traits.body)/10,a=Math.round(n/fc)*
fc,l={x:Math.cos(a),y:Math.round(Math.sin(a)*100)/100},d=i?"#ffffff":mc[e.seat%mc.length]??"#7dbb4a",c=i?"#ffd9d0":e.color,f=Math.sin(o/7),h=Math.min(1,Math.hypot(
r.x,r.y));t.save(),t.lineJoin="round",t.scale(1.1*s**1.6,1.1*s**1.2),X(t,0,9.5,9.5,3.8,Yo);for(let p of[-1,1]){let u=f*p,v={x:p*(1.6+Math.abs(l.y)*1.8)+u*r.x*4.5,
y:9+u*r.y*2.6-Math.max(0,u)*h*1.5};H(t,{x:p*2,y:4},v,b(d,-.45),2.4),z(t,v.x+l.x*1.2,v.y,3.1,1.9,"#5d3c22")}t.translate(0,-Math.abs(f)*h*1.3),l.y<0&&hc(t,e,d),me(
t,c,[-4.6,-4],[4.6,-4],[6.4,6],[3,4.8],[0,6.6],[-3,4.8],[-6.4,6]),y(t,0,2.2,10.8,1.8,"#3b2616"),l.y>=0&&y(t,l.x*3.4,2.2,2.2,2.2,"#ffd75e"),R(t,{x:l.x*1.2,y:-8.4},
0,()=>Eu(t,l,d,c,s)),l.y>=0&&hc(t,e,d),t.restore()}function hc(t,{heading:e,weapon:n,recoil:o=0},r){R(t,{x:0,y:.5},e,()=>{Math.cos(e)<0&&t.scale(1,-1),t.translate(
10-o,0),t.scale(.85,.85),n!==void 0&&gi(t,n),z(t,-3.5,2.4,2.2,2.2,r)})}function Eu(t,e,n,o,r){let i=.45+Math.abs(e.y)*.55,s=l=>{let d=l*5.5*i-e.x*2,c=l*14.5*i/r-
e.x*6;me(t,n,[d,-2.8],[c,-4.6],[d,2.6]),e.y>=0&&H(t,{x:d,y:0},{x:d+(c-d)*.6,y:-2.6},"#c9776b",1.1)},a=()=>me(t,b(n,.15),[e.x*5-1.3,0],[e.x*11.5,2.2+e.y*1.6],[e.
x*5+1.3,e.x?3:0]);for(let l of[-1,1])s(l);if(e.y<0&&Math.abs(e.x)>.1&&a(),z(t,0,0,7,6,n),e.y>=0){for(let l of e.y>0?[-1,1]:[0]){let d=e.x*3.2+l*2.9*e.y;X(t,d,-.4,
1.9,1.5,"#ffe95c"),w(t,d+e.x*.7,-.2,.85,te),H(t,{x:d+(l||-e.x)*2,y:-2.4},{x:d-(l||-e.x)*1.8,y:-1.3},te,.9)}y(t,e.x*2.6,3.7,3.5+e.y*3,1,te,.5);for(let l of[-1,1])
y(t,e.x*2.6+l*(1+e.y),3.3,1,1.6,"#fffbe8",.4);Math.abs(e.x)>.1?a():z(t,0,1.4,1.2,1.6,b(n,.15))}Lu(t,e,o,r)}function Lu(t,e,n,o){let r=e.y<0?-.8:-3.2;if(o>1.05){
for(let i of[-1,1])me(t,"#f1e8cf",[i*3,-6],[i*8.4,-11.5],[i*6.4,-4]);t.beginPath(),t.ellipse(0,r,6.8,8.2+r,0,x/2,x),t.fillStyle="#9aa3b0",t.fill(),Jo(t)}else{let i=-e.
x*6||2;me(t,n,[-6.2,r],[-3.6+i*.2,-8],[i*1.2,-12],[3.6+i*.2,-8],[6.2,r])}V(t,0,r-.6,13.6,2.2,b(n,-.25),1)}var yi=(t,e)=>Qo(25,n=>{n.translate(-2,5),Xt(n,{traits:e[t]??{},color:$e,seat:0,heading:.5,weapon:"pistol"})});var Du=/^\w[\w/.-]*\.(svg|png|webp|jpe?g)$/i,bi=new Map,pc=0,Da=()=>pc;function uc({look:t}){let e=t?.shape??"";if(Du.test(e)&&!bi.has(e)){let n=Object.assign(new Image,
{src:e}),o=n.decode().then(()=>{bi.set(e,{image:n,settled:o}),pc++},()=>console.warn(`The picture ${e} cannot be loaded. Is it in the folder of --web?`));bi.set(
e,{settled:o})}return bi.get(e)}var wi=t=>uc(t)?.image;function gc(t,e){uc(t)?.settled.then(e)}var en={x:.26,y:.32},Pt="#0c142052";function co(t,e){let{body:n}=e.traits,o=kt(n)||8,r=Math.ceil(o/6);t.beginPath();for(let i=1;i<=r;i++){let s=Cn(e.traits)+o*i/
r;R(t,{x:e.x+s*en.x,y:e.y+s*en.y},e.heading,()=>{if(nt(n)){let{length:a,width:l}=Z(n);t.roundRect(-a/2,-l/2,a,l,2);return}for(let{x:a,y:l,radius:d}of xn(n))t.moveTo(
a+d,l),t.arc(a,l,d,0,x)})}t.fillStyle=Pt,t.fill()}var Qe=128,Bu=4e3,Au=2,Tt=class{constructor(e,n,o){this.landscape=e;this.terrain=n;this.scenery=o}landscape;terrain;scenery;#e=new Map;#t=[];#n=0;#o=0;#r=0;addDecal(e){
this.#t.push({...e,createdAt:this.#r}),this.#t.length>Bu&&this.#t.shift();for(let n of this.#e.values())Aa(n,e,e.reach)&&bc(n,e,1)}draw(e,n,o){this.#r+=o,(n.scale!==
this.#n||Da()!==this.#o)&&this.#e.clear(),this.#o=Da(),this.#n=n.scale;let{origin:r}=n,i=yc(n,8).map(l=>this.#e.get(Ba(l))??this.#i(l));e.resetTransform();for(let l of i)
e.drawImage(l.ctx.canvas,r.x+l.x*this.#n,r.y+l.y*this.#n);n.applyTransform(e);let s=yc(n,Qe).find(l=>!this.#e.has(Ba(l))),a=i.find(l=>l.hasDecals&&this.#r-l.paintedAt>
Au);s?this.#i(s):a&&this.#s(a);for(let[l,d]of this.#e)n.isVisible(d,Qe*3)||this.#e.delete(l)}#i(e){let n=ce(Qe*this.#n,Qe*this.#n,{alpha:!1});n.setTransform(this.#n,
0,0,this.#n,-e.x*this.#n,-e.y*this.#n);let o={...e,ctx:n,paintedAt:0,hasDecals:!1};return this.#e.set(Ba(e),o),this.#s(o),o}#s(e){let{ctx:n}=e;e.paintedAt=this.#r,
e.hasDecals=!1,this.landscape.paintGround(n,this.terrain,e,Qe),this.#t=this.#t.filter(r=>this.#r-r.createdAt<r.seconds);for(let r of this.#t)Aa(e,r,r.reach)&&bc(
e,r,1-(this.#r-r.createdAt)/r.seconds);let o=this.scenery.filter(r=>{let{body:i}=r.traits;return Aa(e,r,D(i)*1.2+8+kt(i)/2)});for(let r of o)co(n,r);for(let r of o)
R(n,r,r.heading,()=>this.landscape.paintScenery(n,r));this.#l(e)}#l({ctx:e,x:n,y:o}){let{width:r,height:i}=this.terrain;n>0&&o>0&&n+Qe<r&&o+Qe<i||(e.save(),e.beginPath(),
e.rect(n,o,Qe,Qe),e.rect(0,0,r,i),e.fillStyle=this.landscape.walled?"#0e0c14":"#0d1520d8",e.fill("evenodd"),e.setLineDash([12,12]),e.strokeStyle="#ffc85770",e.lineWidth=
2,this.landscape.walled||e.strokeRect(-1,-1,r+2,i+2),e.restore())}},Ba=({x:t,y:e})=>`${t} ${e}`;function Aa(t,e,n){let o=Qe/2;return Math.abs(e.x-t.x-o)<o+n&&Math.
abs(e.y-t.y-o)<o+n}function yc({bounds:t},e){let n=r=>Math.floor((r-e)/Qe)*Qe,o=[];for(let r=n(t.top);r<t.bottom+e;r+=Qe)for(let i=n(t.left);i<t.right+e;i+=Qe)o.
push({x:i,y:r});return o}function bc(t,e,n){t.hasDecals=!0,R(t.ctx,e,e.angle,()=>{t.ctx.globalAlpha=n,e.paint(t.ctx)})}var Ru={bomb:{x:5,y:-9},grenade:{x:0,y:-5}},ir=({look:t},e)=>t?.color||e;function wc(t,e){let{traits:n}=e,o=ir(n,"#3a3238");R(t,e,0,()=>{n.area_effect?qu(t,e,n.
area_effect.radius,o):n.teleporter?(w(t,0,0,n.teleporter.radius+5,"#8a8798"),k(t,te,1.2),he(t,[1,7],()=>W(t,E,n.teleporter?.radius??0,te,10)),w(t,0,0,n.teleporter.
radius,b(o,-.8))):n.look&&(y(t,0,2,30,28,"#211c24c0",5),he(t,[7,4],()=>k(t,`${o}a0`,1.4)))})}function qu(t,{x:e,y:n},o,r){for(let[i,s]of[[1.5,-.7],[0,-.3],[-4,-.05]]){
let a=ie(e,n);for(let l=0;l<9;l++){let d=B(E,l/9*x,o*(.3+a()*.25));w(t,d.x,d.y,Math.max(1,o*(.36+a()*.14)+i),b(r,s))}}}function vi(t,e,n){let o=ir(e,"#b6ff5c");
if(e.teleporter){let{radius:i}=e.teleporter;F(t,.55+Math.sin(n*3)*.15,()=>K(t,E,i*1.9,o));for(let s=0;s<5;s++){let a=1-(n*.6+s/5)%1;R(t,E,n*3+s*2.4,()=>W(t,E,i*
a,b(o,.7),.4+a*1.4,.45))}}if(!e.area_effect)return;let{radius:r}=e.area_effect;e.lifetime&&F(t,.5,()=>K(t,E,r*1.25,o));for(let i=0;i<7;i++){let s=n*.8+i/7,a=ie(
Math.floor(s),i),l=B(E,a()*x,a()*r*.7);F(t,1-(s%1)**3,()=>W(t,l,.5+s%1*3,b(o,.6),.9))}}function $u({pickup:t,explodes:e,releases:n},o){let r=t?.modifiers?.[0]??
t?.gives?.[0]?.kind;if(r){let i=o[r]?.look?.shape??"";return i in Tn?i:"gadget"}return t?.repair?"cross":e||n?"poison":"mystery"}function ki(t,e,n,o){let r=ir(e,
"#c9a24a"),i=$u(e,n);F(t,.3+Math.sin(o*4)*.1,()=>K(t,E,24,r)),X(t,0,10,10,3.2,Yo),t.translate(0,Math.sin(o*3)*1.3-1),V(t,0,-7.5,18,6,b(r,.25),1.2),V(t,0,1.5,18,
15,b(r,-.18),1.2);for(let s of[-1,1])y(t,s*7.4,-.6,2.2,18.6,"#2b2130a0");t.translate(0,1.5),Tn[i]?.(t,i==="cross"&&!e.pickup?.up_to?"#e0362c":"#fffbe8")}function Ci(t,e,n){
let o=ir(e,"#b6ff5c");F(t,.55,()=>K(t,E,e.sight?34:18,o));for(let r=0;r<6;r++){let i=((r>>1)-1)*3.2,s=r%2?1:-1;H(t,{x:i,y:0},{x:i*1.5+Math.sin(n/3+r*2.1)*2,y:s*
7.4},te,1.1)}for(let r of[-1,1])H(t,{x:6,y:r},{x:11,y:r*3.6},b(o,.5),.7);z(t,5.2,0,2.8,2.8,b(o,-.45)),z(t,-1,0,6.2,4.6,o);for(let r of[-4,-1.4,1.2])y(t,r,0,.6,7.4,
b(o,-.4));X(t,-1,-.8,3.6,1.5,"#ffffffb0")}function Mi(t,e,n,o){let r=D(e.body),i=e.look?.shape??"";X(t,0,r*.7,r,r*.45,Yo);let s=rr[i];if(s){s(t);let l=Ru[i]??E,
d=e.lifetime?.quietly?n:"#ffb338";o&&K(t,l,7,d),w(t,l.x,l.y,1.5,o?"#ffffff":d);return}let a=ir(e,"#8a5a2b");t.scale(r/11,r/11),V(t,0,-1,20,22,a,6);for(let l of[
-5,0,5])y(t,l,0,.6,19,b(a,-.45));for(let l of[-4.5,6])y(t,0,l,19.6,2,"#3d414c");z(t,0,-10,8.4,3.4,b(a,.25)),e.explodes&&(t.translate(0,1),t.scale(.8,.8),Tn.poison?.(
t,"#ff6a4d"))}var St=24,Iu=20,sr=130,zu="#6d6a7c",Fu={dirt:"#6e5d4c",rock:"#66707e",mud:"#4f5f58",sand:"#8d7852"},kc=(t,e,n)=>Fu[t.textureAt(e,n)??""]??"#625c58",vc=(t,e)=>`${Math.
round(t)} ${Math.round(e)}`,mo=class{walled=!0;torches;solids;#e;#t;constructor(e){let n=e.filter(({traits:o})=>o.opaque);this.#t=new Set(n.map(({x:o,y:r})=>vc(
o,r))),this.#e=e.filter(({traits:o})=>!o.body),this.solids=e.filter(({traits:o})=>o.body).map(({x:o,y:r,heading:i,traits:s})=>{let a={...s.body,height:Math.min(
18,kt(s.body))};return{x:o,y:r,heading:s.opaque?0:i,traits:{...s,body:a}}}),this.torches=n.filter(o=>this.#n(o,0,1)&&Math.round((o.x+o.y*2)/48)%4===0).map(({x:o,
y:r,traits:i})=>({x:o,y:r+Z(i.body).width/2-13}))}paintGround(e,n,o,r){let i=a=>Math.floor(a/St)-1,s=({x:a,y:l},d)=>Math.max(Math.abs(a-o.x-r/2),Math.abs(l-o.y-
r/2))<r/2+d;e.fillStyle="#2a2429",e.fillRect(o.x,o.y,r,r);for(let a=i(o.y);a*St<o.y+r+St;a++)for(let l=i(o.x);l*St<o.x+r+St;l++)Nu(e,n,(l+.5)*St,(a+.5)*St);for(let a of this.#e)
s(a,128)&&wc(e,a);e.globalCompositeOperation="lighter";for(let{x:a,y:l}of this.torches.filter(d=>s(d,sr+24))){let d=e.createRadialGradient(a,l+20,0,a,l+20,sr);for(let[
c,f]of["#ff8a3058","#ff7a2020","#ff7a2008","#ff7a2000"].entries())d.addColorStop(c/3,f);e.fillStyle=d,e.fillRect(a-sr,l,sr*2,sr+20)}e.globalCompositeOperation="\
source-over"}paintScenery(e,n){let{length:o,width:r}=Z(n.traits.body),i=ie(n.x,n.y),s=n.traits.look?.color||zu;if(!n.traits.opaque){y(e,0,0,o-2,r-2,b(s,-.55),3),
k(e,"#14111a",1.2),Ra(e,{x:0,y:-3},o-5,r-11,3,b(s,.08),i);return}let a=this.#n(n,0,1)?Iu:0;if(y(e,0,0,o+.5,r+.5,b(s,-.85)),Ra(e,{x:0,y:-a/2},o,r-a,a?2:3,b(s,-.7),
i),a){Ra(e,{x:0,y:(r-a)/2},o,a,3,b(s,-.08),i),y(e,0,r/2-2.5,o,5,"#0c0a1040");for(let d=0;d<3;d++)X(e,(i()-.5)*36,r/2-2,2+i()*5,2,"#55783a70")}let l=(d,c,f,h)=>{
y(e,d,c,f+1,h+1,"#14111a"),y(e,d,c,f,h,b(s,.12))};for(let d of[-1,1])this.#n(n,d,0)&&l(d*(o/2-2),-a/2,4,r-a);this.#n(n,0,-1)&&l(0,2-r/2,o,4),a&&l(0,r/2-a-1,o,4)}paintOverview(e,n){
let{cell:o,width:r,height:i}=n;for(let s=0;s<i;s+=o)for(let a=0;a<r;a+=o)y(e,a+o/2,s+o/2,o*1.5,o*1.5,b(kc(n,a,s),.2));for(let{x:s,y:a,traits:l}of this.solids){let{
length:d,width:c}=Z(l.body);y(e,s,a,d+2,c+2,l.opaque?"#1b1822":"#4c4858")}for(let{x:s,y:a,traits:l}of this.#e)l.look?.color&&w(e,s,a,l.dispenser?9:20,l.look.color)}#n({
x:e,y:n,traits:o},r,i){let{length:s,width:a}=Z(o.body);return!this.#t.has(vc(e+r*s,n+i*a))}};function Cc(t,{x:e,y:n},o){let r=we(o*7,e+n);H(t,{x:e,y:n+7},{x:e,y:n},
"#2a1a10",2.6),y(t,e,n+1,5.5,2.4,"#17141c",1),F(t,.3+r*.2,()=>K(t,{x:e,y:n-3},17,"#ff9a38")),X(t,e+r-.5,n-4-r,3,4.6+r*1.6,"#ff7a22"),X(t,e,n-2.6,1.7,2.8+r,"#ffe\
9a0")}function Ra(t,e,n,o,r,i,s){let a=o/r;for(let l=0;l<r;l++){let d=l%2?[0,.16666666666666666,.5,.8333333333333334,1]:[0,.3333333333333333,.6666666666666666,1];
for(let[c,f]of d.slice(1).entries()){let h=d[c]??0,p=e.x+(h+f-1)/2*n,u=e.y+(l+.5-r/2)*a;y(t,p,u,(f-h)*n-1,a-1,b(i,s()*.12-.08),1)}}}function Nu(t,e,n,o){let r=ie(
n,o),i=Math.max(0,we(n/110,o/110)-.6)*1.3,s=b(Vt(kc(e,n,o),"#46602f",i),r()*.13-.1-we(n/70+9,o/70)*.1),a=Ne(o,n)<.14?[-.25,.25].flatMap(p=>[-.25,.25].map(u=>[p,
u])):[[0,0]],l=St/Math.sqrt(a.length)-1.1;for(let[p,u]of a){let v=n+p*St,L=o+u*St;y(t,v,L,l,l,b(s,.07),2),y(t,v+.4,L+.5,l-.8,l-1,s,2)}let d=()=>({x:n+(r()-.5)*19,
y:o+(r()-.5)*19});for(let p=0;p<4;p++){let u=d();w(t,u.x,u.y,.4+r()*.9,p%2?"#00000020":"#ffffff10")}let c=r(),f=d(),h=d();if(c<.13)H(t,f,h,"#1c171c70",.7),H(t,h,
{x:n+11,y:h.y+3},"#1c171c50",.6);else if(c<.142){let p={x:f.x+7,y:f.y+(h.y-f.y)/3};H(t,f,p,"#b9b09a",1.5);for(let u of[f,p])for(let v of[-1,1])w(t,u.x,u.y+v,1.2,
"#b9b09a")}}var fo=class{constructor(e){this.battle=e;let{terrain:n,scene:o,team:r}=e,i=o.map.places?.find(s=>s.use==="spawn"&&s.team===r);this.at=i??{x:n.width/2,y:n.height/
2}}battle;at;#e;update(e,n){let{battle:o}=this,r=et(o)?[]:n.filter(({entity:s})=>s.kind.traits.controls&&(Me(o)||s.team===o.team)),i=e??r.find(({entity:s})=>s===
this.#e)??r[0];this.#e=i?.entity,this.at=i??this.at}};var xi="#b9a47c",qa="#3a3734",Pi="#c9c6bd",$a="#ff7a22",Ti="#ffe3a0",tn=class{constructor(e,n){this.ground=e;this.camera=n}ground;camera;particles=new ro;muzzleFlash(e,n,o){
this.emit(e,{form:"flame",color:Ti,seconds:.1,size:[o*6,o*8],angle:n}),this.emit(e,{form:"light",color:$a,seconds:.14,size:[o*6,o*8],opacity:.7});for(let r=1.5;r<
o*1.2;r++){let i={angle:n+G(-.5,.5),speed:G(20,110),opacity:.4};this.emit(e,{form:"puff",color:Pi,seconds:G(.5,1),size:[o,o*3.5],...i})}}ricochet(e,n){n?(this.emit(
e,{form:"light",color:Ti,seconds:.12,size:[6,10]}),this.burst(e,6,190,{form:"spark",color:Ti,seconds:.3,size:[1.1,.5]})):(this.burst(e,3,35,{form:"puff",color:xi,
seconds:.7,size:[3,9],opacity:.7}),this.scorch(e,3,8))}explosion(e,n){let o=n;this.emit(e,{form:"wave",color:"#fff4dc",seconds:.35,size:[o*.3,o*1.25],opacity:.6}),
this.burst(e,6,o*4.5,{form:"puff",color:xi,seconds:.9,size:[o*.15,o*.4],opacity:.5}),this.burst(e,6,o*2.8,{form:"puff",color:qa,seconds:1.5,size:[o*.3,o*.55],opacity:.6}),
this.burst(e,5,o*2.6,{form:"puff",color:"#f0561c",seconds:.6,size:[o*.3,o*.5]}),this.burst(e,4,o*1.7,{form:"puff",color:"#ffb338",seconds:.45,size:[o*.25,o*.42]}),
this.emit(e,{form:"light",color:$a,seconds:.3,size:[o*.8,o*1.1],opacity:.55}),this.emit(e,{form:"light",color:Ti,seconds:.15,size:[o*.4,o*.7]}),this.burst(e,12,
o*10,{form:"spark",color:"#ffc060",seconds:.6,size:[1.4,.6]}),this.scorch(e,o*.55,24)}wreck(e,n){this.explosion(e,n*1.3),this.burst(e,14,n*9,{form:"chip",color:"\
#24272b",seconds:2.5,size:[2.4,1.6]}),this.burst(e,4,50,{form:"puff",color:qa,seconds:3.5,size:[n*.25,n*.7],opacity:.45}),this.burst(e,4,40,{form:"light",color:$a,
seconds:2.5,size:[n*.25,2],opacity:.8})}smoulder(e){this.burst(e,1,25,{form:"puff",color:qa,seconds:1.5,size:[3,11],opacity:.6})}exhaust(e){this.burst(e,1,10,{form:"\
puff",color:Pi,seconds:.7,size:[2.2,6.5],opacity:.5})}backblast(e,n){for(let o=0;o<3;o++){let r={angle:n+x/2+G(-.4,.4),speed:G(40,150),opacity:.5};this.emit(e,{
form:"puff",color:Pi,seconds:G(.5,.9),size:[3,10],...r})}}beamImpact(e,n,o){this.emit(e,{form:"light",color:n,seconds:.35,size:[8+o*14,14+o*20]}),this.burst(e,4+
o*8,240,{form:"spark",color:n,seconds:.45,size:[1.3,.5]})}sparkle(e,n){this.emit(e,{form:"wave",color:n,seconds:.5,size:[8,38]}),this.burst(e,8,110,{form:"light",
color:n,seconds:.6,size:[4,1]})}downwash(e,n){let o=G(0,x),r={form:"puff",color:xi,seconds:.7,opacity:.25,angle:o,speed:70};this.emit(B(e,o,n),{...r,size:[4,10]})}shellSmoke(e,n){
this.emit(e,{form:"puff",color:Pi,seconds:.55,size:[n*.8,n*2],opacity:.28})}trackMarks(e){if(!this.camera.isVisible(e,300))return;let{length:n,width:o}=Z(e.traits.
body),r=s=>{s.fillStyle="#2b211244";let[a,l]=e.traits.wheels?[4.5,o*.13]:[2.6,o*.23];for(let d of[-.39,.39])s.fillRect(-a/2,d*o-l/2,a,l)};if(this.ground.addDecal(
{x:e.x,y:e.y,angle:e.heading,reach:o,seconds:14,paint:r}),Math.random()>.35)return;let i=B(e,e.heading,-n/2,o*(Math.random()<.5?-.38:.38));this.burst(i,1,14,{form:"\
puff",color:xi,seconds:.9,size:[4,11],opacity:.3})}scorch({x:e,y:n},o,r){let i=s=>{let a=ie(e,n),l={x:0,y:0};for(let d of[1.15,.85,.6]){let c=Array.from({length:26},
(f,h)=>B(l,(h+a())/26*x,o*d*(h%2?.55:.65+a()*.35)));Y(s,c,"#24190f30")}w(s,o*.05,o*.06,o*.3,"#a8906440"),w(s,0,0,o*.27,"#17100a70")};this.ground.addDecal({x:e,y:n,
angle:0,reach:o*1.2,seconds:r,paint:i})}burst(e,n,o,r){for(let i=0;i<n;i++){let s=r.seconds*G(.6,1);this.emit(e,{...r,seconds:s,angle:G(0,x),speed:o*G(.3,1)})}}emit(e,n){
this.camera.isVisible(e,120)&&this.particles.add({...n,x:e.x,y:e.y})}};var Hu=30,ho=class{constructor(e,n){this.map=e;this.view=n;this.#e=ce(Math.ceil(e.width/e.mark_size),Math.ceil(e.height/e.mark_size))}map;view;#e;#t="";draw(e){
let n=this.view.having("chart.explored").map(s=>[s.get("chart.first"),s.get("chart.explored")]);if(n.length===0)return;let o=this.#e,{width:r,height:i}=o.canvas;
if(n.join()!==this.#t){this.#t=n.join(),o.fillStyle="#070b12",o.fillRect(0,0,r,i);for(let[s,a]of n)for(let l=0;l<Hu;l++)a>>l&1&&o.clearRect((s+l)%r,Math.floor((s+
l)/r),1,1)}e.drawImage(o.canvas,0,0,r*this.map.mark_size,i*this.map.mark_size)}};var ju=10,_u=256,Si=class{constructor(e,n){this.terrain=e;let o=Math.max(8,Math.ceil(Math.max(e.width,e.height)/_u)),r=Math.ceil(e.width/o);this.cell=o,this.columns=
r,this.rows=Math.ceil(e.height/o),this.seen=new Float32Array(r*this.rows),this.#e=this.seen.map((i,s)=>e.heightAt((s%r+.5)*o,(Math.floor(s/r)+.5)*o)),this.#t=this.#e.
slice(),this.#n=this.#e.slice();for(let i of n)this.#o(this.#t,i)}terrain;cell;columns;rows;seen;#e;#t;#n;update(e,n){this.seen.fill(0),this.#n.set(this.#t);for(let o of n)
this.#o(this.#n,o);for(let o of e){let r=(o.traits.sight?.range??0)/this.cell,i=Mn(o,this.terrain)+(o.traits.sight?.mast??0),s=Math.ceil(r*x*1.3);for(let a=0;a<
s;a++)this.#r(o.x/this.cell,o.y/this.cell,i,a/s*x,r)}}#o(e,n){if(!n.traits.opaque)return;let{cell:o,columns:r}=this,i=o*Math.SQRT2,s=D(n.traits.body)+o,a=Mn(n,this.
terrain),l=d=>Math.max(0,Math.floor((d-s)/o));for(let d=l(n.y);d<this.rows&&d*o<n.y+s;d++)for(let c=l(n.x);c<r&&c*o<n.x+s;c++){let f=d*r+c,h={x:(c+.5)*o,y:(d+.5)*
o};Kt(n,h,i)&&(e[f]=Math.max(e[f]??0,a))}}#r(e,n,o,r,i){let{seen:s,columns:a,rows:l}=this,d=Math.cos(r),c=Math.sin(r),f=Number.NEGATIVE_INFINITY,h=1;for(let p=.5;p<
i+2;p++){let u=Math.floor(e+d*p),v=Math.floor(n+c*p);if(u<0||v<0||u>=a||v>=l)return;let L=v*a+u,A=this.#e[L]??0,q=this.#n[L]??0;q===A&&(h=He(-4,4,A+ju-o-f*p)),s[L]=
Math.max(s[L]??0,p<i-3?h:h*He(i+2,i-3,p)),f=Math.max(f,(q-o)/p)}}};var Gu=t=>Math.max(.1,t*.015),Wu=178,nn=class{#e;#t;#n;#o;#r;#i=Number.POSITIVE_INFINITY;constructor(e,n){this.#e=new Si(e,n);let{columns:o,rows:r,cell:i,seen:s}=this.#e;
this.#t=ce(o,r),this.#n=new ImageData(o,r),this.#o=s.slice(),this.#r=s.slice();for(let a=0;a<s.length;a++){let l=a%o*i,d=Math.floor(a/o)*i,c=we((l+d)/260,(d-l)/
170)*.65+we(l/70,d/50)*.35;this.#n.data.set([8+c*30,14+c*36,30+c*44],a*4)}}update(e,n,o){let{seen:r,columns:i}=this.#e;this.#i+=o,this.#i>=Gu(e.length)&&(this.#i=
0,this.#e.update(e,n),Mc(r,this.#r,1,i),Mc(this.#r,r,i,r.length));let s=je(9,o),a=this.#o,l=this.#n.data;for(let d=0;d<r.length;d++){let c=a[d]??0,f=(r[d]??0)-c,
h=c+(Math.abs(f)<.004?f:f*s);a[d]=h,l[d*4+3]=(1-h)*Wu}this.#t.putImageData(this.#n,0,0)}draw(e){let{columns:n,rows:o,cell:r}=this.#e;e.drawImage(this.#t.canvas,
0,0,n*r,o*r)}};function Mc(t,e,n,o){for(let r=0;r<t.length;r+=o){let i=r+o;for(let s=r;s<i;s++){let a=t[s-n<r?s:s-n]??0,l=t[s+n>=i?s:s+n]??0;e[s]=(a+(t[s]??0)+l)/
3}}}var Sn="#5fe3ff",Pc="#141a22",xc=3,Vu=({scene:t},e)=>t.world?.zones?.find(n=>n.name===e)?.title??e,Tc=(t,e)=>(t.zone?.gates??[]).filter(n=>e.isVisible(n,n.radius*
3));function Sc(t,e,n,o){for(let r of Tc(e,n))R(t,r,r.heading/360*x,()=>{Uu(t,r,o),Ku(t,r,o),Yu(t,r,o)})}function Oc(t,e,n){for(let o of Tc(e,n))ue(t,`To ${Vu(e,
o.to)}`,{x:o.x,y:o.y-o.radius-34},Sn)}function Uu(t,{radius:e},n){y(t,e*1.3,0,e*1.7,e*1.1,"#2b323cd0",4);for(let o=0;o<3;o++){let r=e*(1.2+o*.3),i=e*.32,s=[{x:r,
y:0},{x:r+12,y:-i},{x:r+19,y:-i},{x:r+7,y:0},{x:r+19,y:i},{x:r+12,y:i}];F(t,.6+Math.sin(n*5+o)*.35,()=>Y(t,s,"#ffc857"))}}function Ku(t,{radius:e},n){w(t,0,0,e+
7,"#6d7480"),k(t,Pc,1.2),w(t,0,0,e,"#0d2c44"),k(t,Sn,2),F(t,.8,()=>K(t,E,e,Sn));for(let o=0;o<xc;o++){let r=(n*.5+o/xc)%1;F(t,r,()=>W(t,E,e*(1-r),"#d9f9ff",1.6))}}
function Yu(t,{radius:e},n){let o=e+10;F(t,.55+Math.sin(n*7)*.15,()=>y(t,0,0,7,o*2,"#d9f9ff"));for(let r of[-o,o])y(t,6,r+6,40,26,Pt,4),y(t,0,r,40,26,"#8f97a3",
4),k(t,Pc,1.2),y(t,0,r,26,14,"#4c5460",3),K(t,{x:0,y:r},20,Sn),w(t,0,r,4.5,"#ffffff")}var Oi="#ff6a4d",Ia="#ffd75e",Ju=6,Qu=.4,po=class{constructor(e){this.view=e;e.on("markCreate",n=>this.#e.set(n.id,this.#e.get(n.id)??{...n,strength:0}))}view;#e=new Map;#t=new Map;#n=0;addBeacon(e,{
x:n,y:o}){this.#t.set(e,{x:n,y:o,until:this.#n+Ju})}update(e){this.#n+=e;for(let[n,o]of this.#e){let r=this.view.marks.has(n);o.strength=O(o.strength+(r?e:-e)/Qu),
!r&&o.strength===0&&this.#e.delete(n)}for(let[n,{until:o}]of this.#t)o<this.#n&&this.#t.delete(n)}draw(e,n=1){let o=this.#n*.8%1,r=(i,s,a,l)=>{e.globalAlpha=l*.3,
K(e,i,s,a),e.globalAlpha=l*(1-o),W(e,i,s*(.2+o*.8),a,1.4*n),e.globalAlpha=l,w(e,i.x,i.y,2.6*n,a)};for(let i of this.#e.values())r(i,Math.max(i.size/2,10*n),Oi,i.
strength);for(let i of this.#t.values())r(i,22+14*n,Ia,O(i.until-this.#n)),W(e,i,7*n,Ia,1.4*n);e.globalAlpha=1}drawEdgeArrows(e,n,o){let{left:r,right:i,top:s,bottom:a}=n.
bounds,l=[...this.#t.values()].map(d=>({...d,team:Ia}));for(let d of[...o,...l]){if(n.isVisible(d,10))continue;let c={x:O(d.x,r+12,i-12),y:O(d.y,s+12,a-12)};R(e,
c,Ce(n,d),()=>{Y(e,qe(7,7,Xr),d.team??Oi),k(e,"#0b1018c0",1)})}}};var Ei=320,za="#0b1018",uo=class{#e;#t=ce(Ei);#n;constructor(e,n,o,r){this.#n=Math.max(o.width,o.height)/Ei,Object.assign(e,{width:o.width/this.#n,height:o.height/
this.#n}),this.#e=Ge(e,{alpha:!1}),this.#e.scale(1/this.#n,1/this.#n),this.#t.scale(1/this.#n,1/this.#n),n.paintOverview(this.#t,o,r,this.#n*2)}draw({camera:e,fog:n,
exploration:o,signals:r,units:i,own:s,outposts:a,crowds:l,gates:d=[]}){let c=this.#e,f=this.#n;c.drawImage(this.#t.canvas,0,0,Ei*f,Ei*f),c.globalAlpha=.75,n.draw(
c),c.globalAlpha=1,o.draw(c);let{left:h,right:p,top:u,bottom:v}=e.bounds;y(c,e.x,e.y,p-h,v-u,"#ffffff10"),k(c,"#ffffff70",f*1.5);for(let{x:L,y:A,radius:q,color:fe}of a)
w(c,L,A,q,`${fe}50`),k(c,fe,f*1.5);for(let{x:L,y:A}of d)w(c,L,A,f*9,za),k(c,Sn,f*3),w(c,L,A,f*3.5,Sn);for(let{x:L,y:A,size:q,friends:fe,others:mt}of l){let Nt=Ht=>q*
Math.min(.3,.16*Math.sqrt(Ht));fe&&w(c,L-q/6,A,Nt(fe),$e),mt&&w(c,L+q/6,A,Nt(mt),Oi)}r.draw(c,f*1.3);for(let{x:L,y:A,team:q,entity:fe,traits:mt}of i){if(fe===s?.
entity)continue;if(!q){y(c,L,A,f*3,f*3,fe.remembered?"#8794a3":"#ecd9a8");continue}let Nt=fe.remembered?b(q,-.4):q,Ht=Math.max(f*7,D(mt.body)*2.2);mt.orders||mt.
walker?w(c,L,A,f*4.5,Nt):y(c,L,A,Ht,Ht,Nt),k(c,s&&fe.seat===s.entity.seat?"#ffffff":za,f*1.5)}s&&R(c,s,s.heading,()=>{Y(c,qe(10*f,10*f,Xr),"#ffffff"),k(c,za,f*1.5)})}};var Ec=[..."1234567890-="],Zu=[...Ec.slice(0,10).map(t=>`Digit${t}`),"Minus","Equal"],Xu=90,yo=t=>t.kind.traits.arsenal?.weapons[t.get("arsenal.selected")]??"",
go=class{constructor(e,n,o=T){this.battle=e;this.iconOf=o;n.on("event",({name:r,values:{slot:i=0}})=>{r==="empty"&&this.#t[i]?.card.animate({boxShadow:["0 0 0 0\
.25rem #f2604a","none"]},300)})}battle;iconOf;element=m("div","arsenal");#e=m("b","");#t=[];#n;#o=0;actionFor(e){if(this.element.hidden)return;let{controls:n}=this.
battle,o=Zu.indexOf(e);if(this.#t[o])return()=>n.command("select",{weapon:o});if(!(e!=="WheelUp"&&e!=="WheelDown"))return()=>{performance.now()-this.#o<Xu||(this.#o=
performance.now(),n.command("cycle",{step:e==="WheelUp"?-1:1}))}}update(e){if(this.element.hidden=!e?.kind.traits.arsenal,!e?.kind.traits.arsenal)return;let{traits:n}=e.
kind;n!==this.#n&&this.#r(n),M(this.#e,T(yo(e)));for(let[o,{card:r,count:i,bar:s,item:a}]of this.#t.entries()){let l=e.get(`inventory.${a}.count`),d=n.inventory?.
items[a]?.most;r.ariaPressed=String(o===e.get("arsenal.selected")),r.classList.toggle("spent",d!==void 0&&l===0),M(i,d?String(l):"\u221E"),ae(s,d?O(l/d):1)}}#r(e){
let{catalog:n,controls:o}=this.battle;this.#n=e,this.#t=(e.arsenal?.weapons??[]).map((r,i)=>{let s=m("b","ammo"),a=m("div","bar"),d=P("card",()=>o.command("sele\
ct",{weapon:i}),m("kbd","",Ec[i]??""),this.iconOf(r),s,a);d.title=T(r),d.dataset.kind=r;let c=e.inventory?.items.findIndex(({kind:f})=>f===n[r]?.hand_weapon?.ammunition);
return{card:d,count:s,bar:a,item:c??-1}}),this.element.replaceChildren(this.#e,m("div","cards panel",...this.#t.map(({card:r})=>r)))}};var eg=140,tg=60,on=({traits:t})=>!!t.controls,Li=class{constructor(e,n){this.battle=e;this.view=n;n.on("remove",o=>{let r=this.#e.get(o);r&&this.removed.push(r),
this.#e.delete(o)}),n.on("tick",()=>{n.cut&&this.#e.clear()})}battle;view;#e=new Map;removed=[];get all(){return[...this.#e.values()]}get own(){return this.all.
find(({entity:e})=>e.get("controls.driven"))}get steered(){return this.all.find(({entity:e,traits:n})=>n.leash&&e.seat===this.battle.seat)}move(e){this.removed=
[];for(let n of this.view.entities.values()){let o=n.kind.traits.shot?void 0:Fo(this.view,n,this.battle.terrain);if(!o)continue;let r=this.#e.get(n)??this.#t(n,
o),i=I(r,o);if(e>0&&i<tg){let s=a=>re(r.pace[a],(o[a]-r[a])/e/eg,je(14,e));r.pace={x:s("x"),y:s("y")},r.walked+=i}r.recoil*=1-je(12,e),r.secondsSinceHurt+=e,Object.
assign(r,{x:o.x,y:o.y,heading:ge(n.get("body.heading"))})}}#t(e,n){let o=e.team<0?void 0:xe(this.battle,e.team),r={health:e.get("health.points"),shots:e.get("ar\
senal.shots"),held:yo(e)},i={heading:0,walked:0,pace:E,recoil:0,secondsSinceHurt:Number.POSITIVE_INFINITY},s={...n,...i,...r,entity:e,team:o,traits:e.kind.traits};
return this.#e.set(e,s),s}};var ar=t=>t.kind.traits.modifiable?.by.filter((e,n)=>t.get("modifiable.active")>>n&1)??[],bo=class{constructor(e,n,o=()=>m("i","")){this.battle=e;this.view=n;this.
iconOf=o}battle;view;iconOf;element=m("div","modifiers");#e=new Map;update(e){let n=e?ar(e):[];for(let[o,{chip:r}]of this.#e)r.hidden=!n.includes(o);for(let o of n){
let{timeLeft:r,bar:i}=this.#e.get(o)??this.#t(o),s=e?.get(`modifiable.${e.kind.traits.modifiable?.by.indexOf(o)}.until`)??0,a=Math.max(0,this.view.secondsUntil(
s));M(r,String(Math.ceil(a))),ae(i,a/(this.battle.catalog[o]?.modifier?.lasts??1))}}#t(e){let n=m("span",""),o=m("div","bar"),r=m("div","panel",this.iconOf(e),m(
"b","",T(e)),n,o);return this.element.append(ht(r,this.battle.catalog[e]?.look?.color||"#ffc857")),this.#e.set(e,{chip:r,timeLeft:n,bar:o}),{timeLeft:n,bar:o}}};var Di=class{constructor(e,n){this.context=e;this.tracker=n}context;tracker;draw(e,n){let o=({y:i,traits:s})=>s.area_effect?-1:i,{own:r}=this.tracker;e.lineJoin=
"round",r&&(X(e,r.x,r.y+10,14,6.5,"#ffffff14"),k(e,"#ffffffa0",1));for(let i of this.#n().sort((s,a)=>o(s)-o(a)))R(e,i,i.traits.louse?i.heading:0,()=>{i.entity.
remembered&&(e.globalAlpha=.5),this.#e(e,i,n)})}drawLabels(e){for(let{entity:n,traits:o,x:r,y:i,health:s,team:a="#e6dfc8"}of this.#n().filter(on)){let l=(d,c)=>y(
e,r-13*(1-d),i-28,26*d,2.2,c,1);y(e,r,i-28,28,4,"#0b1018d0",2),l(We(n),a),l(O(s/(o.health?.points??s)-1),"#ffffff"),!(n.seat<0||n.get("controls.driven"))&&ue(e,
Pe(this.context.battle,n.seat),{x:r,y:i-33},b(a,.4),80)}}drawCrosshair(e,n,o){let{view:r,battle:i}=this.context,s=i.catalog[n.held]?.hand_weapon;if(!s)return;let a=r.
secondsUntil(n.entity.get("arsenal.ready_at"));if(W(e,o,8,a>0?"#ffc857":"#ffffffb0",1.4,O(1-a/s.cooldown)),!s.throw)return;let l=B(n,Ce(n,o),Math.min(s.range,I(
n,o))),d=i.catalog[s.ammunition]?.explodes?.radius??10;he(e,[4,6],()=>W(e,l,d,"#ffffff48",1))}#e(e,n,o){let{entity:r,traits:i,team:s="#ff5c4d"}=n,{catalog:a}=this.
context.battle,l=this.#t(r);if(on(n)){for(let c of ar(r))F(e,.5+Math.sin(o*9)*.15,()=>K(e,E,27,a[c]?.look?.color||"#ffffff"));let d=a[n.held]?.look?.shape;Xt(e,
{...n,color:s,seat:Math.max(0,r.seat),weapon:d,wincing:n.secondsSinceHurt<.09})}else if(i.louse)Ci(e,i,n.walked),n.team&&l!==void 0&&R(e,E,-n.heading,()=>W(e,E,
14,s,1.5,l));else if(i.pickup)ki(e,i,a,o+r.id);else if(!i.body)F(e,(l??1)*3,()=>vi(e,i,o));else{if(l!==void 0&&i.explodes){let{radius:c}=i.explodes;F(e,(1-l)*.7,
()=>he(e,[5,5],()=>W(e,E,c,"#ff6a4d",1.2)))}let d=l===void 0?o*1.2:(1-l)**2*9;Mi(e,i,s,d%1<.35)}}#t(e){if(e.has("lifetime.ends_at"))return O(this.context.view.secondsUntil(
e.get("lifetime.ends_at"))/(e.kind.traits.lifetime?.after??1))}#n(){return this.tracker.all.filter(e=>this.context.camera.isVisible(e,60))}};var Lc=[S("noise",500,2200,.16,.16),S("triangle",1900,1700,.04,.08)],Dc=[S("sine",190,70,.12,.3)],Fa={pistol:[S("noise",6500,500,.11,.28),S("square",520,110,.06,
.08)],rifle:[S("noise",4800,700,.07,.22),S("sawtooth",260,90,.05,.09)],shotgun:[S("noise",5200,140,.36,.5),S("sine",150,45,.2,.35),S("square",380,170,.04,.06,.42)],
rocket_launcher:[S("noise",500,3800,.5,.32),S("sine",120,50,.18,.3)],grenade:Lc,remote_bomb:[...Lc,S("sine",1560,1560,.06,.1,.2)],bomb:[...Dc,S("noise",9e3,6e3,
1.4,.07)],mine:[...Dc,S("square",1250,1250,.04,.05,.7)],phase_gun:[S("sine",280,2300,.24,.2),S("triangle",1700,210,.3,.13)],louse_launcher:[S("sine",140,620,.12,
.3),S("square",2100,3e3,.05,.04,.12)],anti_louse_gun:[S("noise",3e3,9e3,.13,.2)],ricochet:[S("triangle",2700,1300,.06,.04)],leave:[S("sine",1400,160,.3,.16)],arrive:[
S("sine",200,1500,.26,.16),S("triangle",1500,2200,.2,.07,.16)],crate:[S("noise",1700,300,.08,.22),S("triangle",240,150,.08,.15)],boon:[523,784,1047].map((t,e)=>S(
"square",t,t,.12,.05,e*.06)),bane:[330,262,185].map((t,e)=>S("sawtooth",t,t*.9,.2,.09,e*.12)),wild:[0,.07,.14].map(t=>S("sawtooth",1700,3300,.07,.09,t)),skitter:[
S("square",3400,2300,.018,.035)],step:[S("noise",700,160,.05,.06)],draw:[S("square",700,320,.03,.05),S("square",1e3,520,.03,.04,.05)],hit:[S("triangle",1250,1050,
.06,.13)],empty:[S("square",1400,500,.03,.1)]},Bi=class{constructor(e){this.sound=e}sound;play(e,n){this.#e(Fa[e],n)}shot(e,n){this.#e(Fa[e]??Fa.pistol,n)}blast(e,n){
let o=O(e/130,.3),r=(i,s)=>S("noise",1500,50,.3+o,o*i,s);this.#e([r(.8,0),r(.25,.17),S("sine",85,26,.25+o*.5,o*.7)],n)}yelp(e){let n=G(520,760);this.#e([S("sawt\
ooth",n,n*.55,.12,.09)],e)}death(e){let n=G(800,1150);this.#e([S("sawtooth",n,130,.5,.13),S("noise",1100,120,.22,.35)],e)}#e(e,n){for(let o of e)this.sound.play(
o,n)}};var lr="#6fae2e",Bc="#c38bff",ng=44,Ai=class{constructor(e,n,o,r){this.context=e;this.tracker=n;this.effects=o;this.ground=r;this.#e=new Bi(e.sound),e.view.on("\
event",i=>this.#n(i))}context;tracker;effects;ground;floatingText=new Zt;#e;#t=0;update(e){let{own:n,all:o}=this.tracker,r=s=>Math.random()<e*s;for(let s of o){
let{entity:a,traits:l}=s,d=a.get("health.points"),c=a.get("arsenal.shots");c!==s.shots&&this.#r(s,s===n),d<s.health&&this.#i(s),s===n&&yo(a)!==s.held&&this.#e.play(
"draw"),Object.assign(s,{health:d,shots:c,held:yo(a)});let f=l.louse?[l]:ar(a).map(h=>this.context.battle.catalog[h]);for(let h of f.map(p=>p?.look?.color||"#ff\
ffff").filter(()=>r(22))){let p=B(s,G(0,x),G(0,l.louse?3:11));this.effects.emit(p,{form:"light",color:h,seconds:.6,size:[3.5,1],angle:-x/4,speed:l.louse?0:70})}
l.louse&&r(9)&&this.#e.play("skitter",s)}if(!n)return;let i=Math.floor(n.walked/ng);i>this.#t&&this.#e.play("step",n),this.#t=i}#n({name:e,values:n}){let{effects:o}=this,
{camera:r,sound:i,battle:s}=this.context,a=this.#e,{x:l=0,y:d=0,radius:c=0,amount:f=0,arrived:h=0,kind:p=-1}=n,u={x:l,y:d};switch(e){case"impact":c>0?(o.explosion(
u,c*.7),a.blast(c,u),r.shake(c/16*(1-I(u,i.listener)/400))):(o.ricochet(u,!0),a.play("ricochet",u));break;case"destroyed":this.#s(u);break;case"teleported":o.emit(
u,{form:"wave",color:Bc,seconds:.45,size:h?[4,40]:[40,2]}),o.emit(u,{form:"light",color:Bc,seconds:.5,size:[34,10]}),o.burst(u,12,170,{form:"spark",color:"#f3e2\
ff",seconds:.5,size:[1.4,.5]}),a.play(h?"arrive":"leave",u);break;case"went_wild":o.sparkle(u,"#ff5c4d"),a.play("wild",u);break;case"collected":o.burst(u,9,150,
{form:"chip",color:"#b98a4c",seconds:.8,size:[2.4,1.6]}),a.play("crate",u);break;case"picked_up":this.#o(s.kinds[p]);break;case"hurt":r.shake(1+f/20);break;case"\
hit":case"empty":a.play(e);break}}#o(e){if(!e)return;let{pickup:n,explodes:o,releases:r,look:i}=e.traits,s=n?.modifiers?.some(d=>this.context.battle.catalog[d]?.
modifier?.each?.damage),a=!!(o||r||s),l=T(e.name.replace(/_crate$/,""))+(a?"!":"");this.floatingText.add(this.context.sound.listener,l,a?"#ff8d7a":b(i?.color||"\
#ffc857",.45)),this.#e.play(a?"bane":"boon")}#r(e,n){let{catalog:o}=this.context.battle,r=o[e.held]??{},i=r.look?.shape??"",s=o[r.hand_weapon?.ammunition??""],a=B(
e,e.heading,21),l=Math.min(1,r.hand_weapon?.cooldown??0);this.#e.shot(i,e),e.recoil=i in rr?-4:2+l*3,s?.shot?.damage?(this.effects.muzzleFlash(a,e.heading,1.5+l*
1.5),n&&this.context.camera.shake(l*2.5)):s?.look?.color&&this.effects.emit(a,{form:"light",color:s.look.color,seconds:.2,size:[8,16]})}#i(e){e.secondsSinceHurt=
0,on(e)&&(this.effects.burst(e,5,130,{form:"chip",color:lr,seconds:.5,size:[1.7,1]}),this.#l(e,7),this.#e.yelp(e))}#s(e){let n=this.tracker.removed.find(r=>on(r)&&
I(r,e)<30),o=n?[lr,lr,n.team??lr,"#f1e8cf"]:["#8a5a2b","#3d414c"];for(let r of o)this.effects.burst(e,6,260,{form:"chip",color:r,seconds:1.8,size:[2.8,2]});n&&(this.
effects.burst(e,5,70,{form:"puff",color:lr,seconds:.6,size:[6,16],opacity:.6}),this.#l(e,22),this.#e.death(e))}#l({x:e,y:n},o){let r=i=>{let s=ie(e,n);for(let a=0;a<
o;a++){let l=s(),d=B(E,s()*x,l*o);w(i,d.x,d.y,.6+(1-l)*o*.3,"#4a7d1c90")}};this.ground.addDecal({x:e,y:n+6,angle:0,reach:o*1.4,seconds:30,paint:r})}};function Ac(t,e,n,o,r){let{shape:i,color:s}=n.kind.traits.look??{},a=s||"#ffe9a8",l=ft(e,n),d=Math.atan2(n.get("projectile.vy"),n.get("projectile.vx")),c=(f,h,p)=>F(
t,h,()=>H(t,ft(e,n,f),l,a,p));if(i==="rocket")r>0&&o.exhaust(ft(e,n,.03)),R(t,l,d,()=>{K(t,{x:-9,y:0},G(9,13),a),H(t,E,{x:-G(13,19),y:0},"#ffe9a0",2.4),me(t,"#e\
8552f",[-7,-4.4],[-2,0],[-7,4.4]),V(t,-1,0,10,4.2,"#e9e4d6"),me(t,"#e8552f",[4,-2.1],[8.5,0],[4,2.1])});else if(i==="phase_bullet"){c(.09,.3,4),K(t,l,13,a);for(let f of[
0,.025,.05])F(t,1-f*15,()=>W(t,ft(e,n,f),4+f*70,"#f3e2ff",1));w(t,l.x,l.y,2,"#ffffff")}else if(i==="dart")c(.06,.35,1),R(t,l,d,()=>me(t,a,[6,0],[-4,1],[-7,3],[-7,
-3],[-4,-1]));else{let f=i==="pellet"?1.1:1.7;c(.05,.25,f),c(.018,.9,f*1.2),w(t,l.x,l.y,f,"#ffffff")}}var og=.1,Ri=class{constructor(e){this.context=e;let{battle:n,view:o,camera:r}=e;this.tracker=new Li(n,o),this.#e=Ge(r.canvas,{alpha:!1}),this.#t=n.scenery.map(
Zn),this.#n=new mo(this.#t),this.#o=new Tt(this.#n,n.terrain,this.#n.solids),this.#r=new nn(n.terrain,this.#t),this.#i=new tn(this.#o,r),this.#s=new Ai(e,this.tracker,
this.#i,this.#o),this.#l=new Di(e,this.tracker),this.#a=new fo(n),this.#d=new po(o),this.#m=new ho(n.scene.map,o),this.#f=new uo(g("minimap"),this.#n,n.terrain,
this.#t)}context;tracker;#e;#t;#n;#o;#r;#i;#s;#l;#a;#d;#m;#f;#c=0;#h=0;update(e){let{battle:n,camera:o,sound:r,input:i}=this.context;this.#c+=e,this.tracker.move(
e);let{own:s,steered:a,all:l}=this.tracker;this.#a.update(a??s,l),r.listener=this.#a.at,o.follow(this.#a.at,i.pointer,s&&!a?.3:0,n.terrain,e),s&&!a&&!n.watched&&
(s.heading=Ce(s,i.pointer)),this.#i.particles.update(e),this.#s.update(e),this.#d.update(e);let d=l.filter(({entity:c,traits:f})=>f.sight&&c.team===n.team);Me(n)||
this.#r.update(d,[],e)}draw(e){let{camera:n,input:o,view:r}=this.context,{own:i,steered:s,all:a}=this.tracker,l=this.#e;this.#o.draw(l,n,e),Na(l,n,this.#n,this.#t,
this.#c),this.#r.draw(l),this.#d.draw(l),this.#l.draw(l,this.#c),this.#i.particles.draw(l);for(let f of r.having("projectile.x"))Ac(l,r,f,this.#i,e);this.#l.drawLabels(
l),this.#s.floatingText.draw(l,e);let d=a.filter(on);if(i&&this.#d.drawEdgeArrows(l,n,d),i&&!s&&!this.context.battle.watched&&this.#l.drawCrosshair(l,i,o.pointer),
this.#c<this.#h)return;this.#h=this.#c+og;let c={fog:this.#r,exploration:this.#m,signals:this.#d};this.#f.draw({camera:n,...c,units:d,own:s??i,outposts:[],crowds:r.
crowds})}};function Na(t,e,n,o,r){for(let i of n.torches)e.isVisible(i,20)&&Cc(t,i,r);for(let i of o)!i.traits.body&&e.isVisible(i,60)&&R(t,i,0,()=>vi(t,i.traits,
r))}var rn=48,Ha=`
  ########################
  #......#.......#.......#
  #..##..#...##..........#
  #..##......##....###...#
  #........#.....###T#...#
  ####..#..#.............#
  #.....#........1...2...#
  #..#........#....l...###
  #..#..###...#.c....k...#
  #...........#...3.###..#
  #..##...#......~..#....#
  #..##...#..##..........#
  #..........##....#.....#
  ########################`.trim().split(/\s+/),qi=t=>({body:{circles:[{radius:t}]}}),Rc={"#":{body:{length:rn,width:rn,height:rn},opaque:{}},T:{look:{color:"#5\
cc8ff"},teleporter:{radius:16}},"~":{look:{color:"#6fbf3a"},area_effect:{radius:30}}};function qc(t){let e=Ge(t.canvas,{alpha:!1}),n=Ha.flatMap((a,l)=>[...a].map(
(d,c)=>({symbol:d,x:(c+.5)*rn,y:(l+.5)*rn}))),o=n.flatMap(({symbol:a,x:l,y:d})=>Rc[a]?[{x:l,y:d,heading:0,traits:Rc[a]}]:[]),r=new Et((Ha[0]?.length??0)*rn,Ha.length*
rn,16,new Uint8Array,["dirt"]),i=new mo(o);t.fit(),t.x=r.width/2+rn,t.y=r.height/2,new Tt(i,r,i.solids).draw(e,t,0),Na(e,t,i,o,1);let s={1:()=>Xt(e,{traits:qi(10),
color:"#4fa8f5",seat:0,heading:.5,weapon:"louse_launcher"}),2:()=>Xt(e,{traits:qi(11),color:"#f2604a",seat:1,heading:2.6,weapon:"shotgun"}),3:()=>Xt(e,{traits:qi(
9),color:"#f0b43c",seat:2,heading:-.7,weapon:"rocket_launcher"}),l:()=>Ci(e,{sight:{range:0}},0),k:()=>Mi(e,{...qi(11),explodes:{radius:0,damage:0}},"",!1),c:()=>ki(
e,{look:{color:"#3fc7b4"}},{},0)};for(let a of n)R(e,a,0,()=>s[a.symbol]?.())}var $i=class{constructor(e,n){this.battle=e;this.view=n;this.element.hidden=!0}battle;view;element=m("div","breeds panel");#e="";#t;get hasChoice(){return this.#r.
length>1}cycle(){let e=this.#r,n=e[(e.indexOf(this.#i??"")+1)%e.length];n&&this.#s(n)}update(e){this.#t=e?.kind.name??this.#t;let n=this.#r,o=this.#i,r=[o,...n].
join();if(r===this.#e)return;this.#e=r;let i=n.map(s=>{let a=P("card",()=>this.#s(s),yi(s,this.battle.catalog),T(s));return a.dataset.kind=s,a.ariaPressed=String(
s===o),a});this.element.replaceChildren(m("span","caption","Next life \xB7 B"),m("div","cards",...i)),this.element.hidden=!this.hasChoice}get#n(){return this.view.
having("spawner.chosen")[0]}get#o(){return this.#n?.kind.traits.spawner?.units??[]}get#r(){let e=this.#n?.get("spawner.locked")??0;return this.#o.filter((n,o)=>!(e>>
o&1))}get#i(){let e=this.#o[(this.#n?.get("spawner.chosen")??0)-1];return e&&this.#r.includes(e)?e:this.#t}#s(e){this.battle.controls.command("choose",{vehicle:this.#o.
indexOf(e)})}};var $c=[["W A S D","walk"],["Click","fire, throw or lay"],["1 \u2026 9 0 -","choose a weapon"],["Wheel, Q E","the next weapon"],["Right click","set off remote b\
ombs"]],rg=["B","the breed of your next life"],Ii=class{constructor(e,n){this.context=e;this.tracker=n;let{battle:o,view:r,panels:i}=e,s=l=>o.catalog[l]?.look??
{};this.arsenal=new go(o,r,l=>Qo(14,d=>gi(d,s(l).shape),.7)),this.#e=new bo(o,r,l=>{let{shape:d="",color:c}=s(l);return Qo(6.5,f=>(Tn[d]??Tn.gadget)?.(f,c||"#ff\
c857"))}),this.breedPicker=new $i(o,r);let a=m("div","corner",this.#e.element,this.#r,this.breedPicker.element);et(o)&&i.append(this.help.element,a,this.arsenal.
element,this.#i)}context;tracker;help=new Qt(()=>this.breedPicker.hasChoice?[...$c,rg]:$c);breedPicker;arsenal;#e;#t=m("span","caption");#n=m("b","");#o=m("div",
"bar");#r=m("div","vitals panel",this.#t,this.#n,this.#o);#i=m("p","hint panel");update(){let{own:e,steered:n,all:o}=this.tracker;this.breedPicker.update(e?.entity),
this.help.update(),this.arsenal.update(e?.entity),this.#e.update(e?.entity);let r=o.some(({entity:a,traits:l})=>l.remote&&a.seat===this.context.battle.seat),i="";
if(n?i="Steer the louse with the mouse, or W A S D":e&&r&&(i="Right click to set off your remote bombs"),M(this.#i,i),this.#i.hidden=!i,this.#r.hidden=!e,!e)return;
let s=We(e.entity);M(this.#t,T(e.entity.kind.name)),M(this.#n,String(e.health)),ae(this.#o,s),e.health>(e.traits.health?.points??0)?this.#o.dataset.state="boost\
ed":this.#o.dataset.state=s<.35?"low":"sound"}};var ig={...pi,Mouse0:"fire",Mouse2:"alt_fire",Space:"alt_fire",KeyF:"alt_fire",Tab:"scoreboard"},sg={KeyQ:-1,KeyE:1},ag=["Snaggle","Grub","Mudwart","Nettle","Bo\
grot","Skiv","Toadspit","Gristle","Wormtooth","Fleabit","Crag","Mildew","Ratchet","Gnash","Scab","Puddock"];function ja(t,e){let{health:n,walker:o,body:r}=e[t]??
{};return{Health:n?.points??0,Speed:o?.speed??0,Weight:r?.mass??0}}var Ic={drawBackdrop:qc,statsOf:ja,killVerb:"fragged",zoom:1.3,modeDescriptions:{brawl:"Every\
 goblin for itself, to the frag limit.",duel:"Two goblins in a pit.",rumble:"Six goblins in the crypt, for rating."},portraitOf:yi,statsPanelOf:(t,e,n)=>Jn(ja(t,
n),e.map(o=>ja(o,n))),open(t){let{scene:e,controls:n}=t.battle;qd(e.game,ag);let o=new Ri(t),r=new Ii(t,o.tracker);return{bindings:{held:ig,actionFor:s=>{let a=sg[s];
return a?()=>n.command("cycle",{step:a}):s==="KeyB"?()=>r.breedPicker.cycle():s==="KeyH"?()=>r.help.toggle():r.arsenal.actionFor(s)}},frame(s){o.update(s),o.draw(
s),r.update()}}}};var On=t=>t.look?.color||"#ffc060",wo=({shot:t,projectile:e,missile:n})=>!!(t&&!e&&!n);function ot(t,e){let n=Xn(t.body);return(t.weapons?.slots??[]).flatMap((o,r)=>{
let{weapon:i,look:s}=e[o.weapon]??{},a=i&&e[i.ammunition];if(!i||!a)return[];let l={x:o.x*n,y:o.y*n,facing:ge(o.facing),arc:ge(o.arc)},d={name:o.weapon,shape:s?.
shape??"cannon",color:On(a)};return[{index:r,trigger:o.trigger,weapon:i,ammunition:a,...l,...d}]})}var Ot=(t,{x:e,y:n})=>B(t,t.heading,e,n),En=({weapon:t,shape:e})=>O(
1.6+t.cooldown*2+(t.high_arc?2:0),1.6,5.5)*(e==="shotgun"?1.15:1);function zi(t,e,{index:n,weapon:o}){let r=l=>e.get(`weapons.${n}.${l}`),i=t.secondsUntil(r("re\
ady_at")),s="ready";r("charging")?s="charging":r("reloading")?s="reloading":i>0&&(s="cooling");let a={charging:o.charge,reloading:o.reload,cooling:o.cooldown,ready:0}[s];
return{ammo:r("ammo"),state:s,progress:a?O(1-i/a):1}}var j="#0d1218",Fi=x*.64;function dr(t,{traits:e,heading:n},o){for(let r of xn(e.body))R(t,r,-n,()=>o(r.radius))}function lg({weapon:{barrels:t,spacing:e}}){return Array.from({length:t},(n,o)=>(o-(t-1)/2)*e)}function zc(t,e){let n=e.weapon.barrel,o=En(e);for(let r of lg(e)){
if(e.shape==="launcher"){for(let i of[-1,1])w(t,n-2,r+i*o*.45,o*.45,"#e8523a");y(t,n*.2-1,r,n*1.6-2,o*2,"#56616a",1.2),k(t,j,.7),y(t,n*.6,r,1.4,o*2,"#e9d27a");continue}
if(y(t,n/2,r,n,o,"#465059"),k(t,j,.7),e.shape==="laser"){y(t,n/2,r,n,o*.35,e.color);for(let i of[.55,.72,.89])y(t,n*i,r,1.6,o+2.4,"#cfd8de",.6);continue}y(t,n/2,
r,n,o*.3,"#8e9aa3"),e.shape!=="machine_gun"&&(y(t,n-2,r,4,o+1.3,"#2d343b",.8),k(t,j,.6))}}var dg=[[1.05,.42],[.45,.95],[-.6,.95],[-1.2,.55]],cg=[[.95,.7],[.7,1],
[-1.25,1]],mg=[[1.25,.25],[-.3,.9],[-1,.5]],fg=new Map([["cannon",dg],["howitzer",cg],["laser",mg]]);function Fc(t,e,n,o){let r=Math.hypot(e.x,e.y)>D(n.body)*.45,
i=Z(n.body).width*(r?.12:.31),s=fg.get(e.shape);e.shape==="launcher"?(y(t,0,0,i*1.3,e.weapon.spacing*(e.weapon.barrels-1)+3,o,1.5),k(t,j,.7)):r||!s?(w(t,0,0,i*.95,
b(o,-.22)),k(t,j,.8),w(t,0,0,i*.66,b(o,.14)),y(t,i*.3,0,i*.25,i*.7,b(o,-.55),.4)):(y(t,i*1.1,0,i*.6,En(e)+3,b(o,-.45),1),k(t,j,.7),Y(t,qe(i,i,s),b(o,-.22)),k(t,
j,.8),Y(t,qe(i*.76,i*.72,s),b(o,.14)),w(t,-i*.28,-i*.1,i*.34,e.shape==="laser"?e.color:b(o,-.12)),k(t,b(o,-.6),.6))}var _a="#16303f",Nc="#fff3c0",cr=3.6,mr=t=>Vt(t,"#4c5a58",.3);function Hc(t,{traits:e,rolled:n},o){let{length:r,width:i}=Z(e.body),s=mr(o);for(let d of[-1,1]){let c=d*
i*.38;y(t,0,c,r,i*.24,"#20252b",2),k(t,j,.8);for(let f=n-r/2+.8;f<r/2-.8;f+=cr)y(t,f,c,1.2,i*.21,"#5c636a");y(t,-r*.02,d*i*.33,r*.66,i*.16,b(s,-.35),1)}Y(t,qe(r,
i,[[.48,.2],[.38,.31],[-.43,.31],[-.47,.24]]),b(s,-.12)),k(t,j,.8),Y(t,qe(r,i,[[.46,.19],[.3,.27]]),b(s,.2)),y(t,-r*.35,0,r*.17,i*.44,b(s,-.62),1);for(let d of[
-.4,-.35,-.3])y(t,r*d,0,.7,i*.38,b(s,-.15));for(let d of[-1,1])w(t,r*.42,d*i*.17,1.1,Nc)}function jc(t,e,n,o,r,i){y(t,e,n,o,r,"#1a1e23",1.5),k(t,j,.7);for(let s=i-
o/2+.6;s<o/2-.4;s+=cr)y(t,e+s,n,.9,r*.8,"#50575e")}function _c(t,{traits:e,rolled:n},o){let{length:r,width:i}=Z(e.body);for(let a of[-.32,.32]){y(t,a*r,0,1.8,i*
.9,"#2d343b");for(let l of[-1,1])jc(t,a*r,l*i*.44,r*.3,i*.27,n)}Y(t,qe(r,i,[[.52,.13],[.12,.3],[-.16,.34],[-.42,.24]]),mr(o)),k(t,j,.8),y(t,r*.36,0,r*.28,i*.12,
b(o,.6)),y(t,r*.15,0,r*.11,i*.44,_a,1),y(t,-r*.47,0,r*.1,i*.72,b(o,-.3),.8),k(t,j,.7)}function Gc(t,{traits:e,rolled:n},o){let{length:r,width:i}=Z(e.body),s=mr(
o);for(let a of[-.35,-.11,.3])for(let l of[-1,1])jc(t,a*r,l*i*.44,r*.2,i*.22,n);y(t,-r*.16,0,r*.68,i*.8,b(s,-.4),1.5),k(t,j,.8),y(t,r*.34,0,r*.32,i*.84,s,3),k(t,
j,.8),y(t,r*.28,0,r*.15,i*.66,b(s,.25),1),y(t,r*.4,0,r*.08,i*.68,_a,1);for(let a of[-1,1])w(t,r*.48,a*i*.28,1.1,Nc)}function Wc(t,{traits:e,rolled:n},o){let{length:r,
width:i}=Z(e.body);y(t,0,0,r*1.04,i,"#262c34",i*.4),k(t,j,.9),y(t,0,0,r*.92,i*.84,"#39424c",i*.34),k(t,"#7df0ff90",.8),Y(t,qe(r,i,[[.47,.08],[.24,.32],[-.36,.34]]),
mr(o)),k(t,j,.7);for(let a of[-1,1]){let l=-r*.34,d=a*i*.25,c=i*.19;w(t,l,d,c,j),k(t,b(o,.3),1.1);let f=Math.cos(n)*c*.8,h=Math.sin(n)*c*.8;H(t,{x:l-f,y:d-h},{x:l+
f,y:d+h},"#aab4bc",1.4)}}function Vc(t,{traits:e},n){let{length:o,width:r}=Z(e.body),i=mr(n);y(t,-o*.62,0,o*.1,r*.6,b(i,-.2),1),k(t,j,.7),Y(t,qe(o,r,[[.52,.08],
[.38,.24],[.05,.31],[-.2,.22],[-.32,.09],[-.76,.04]]),i),k(t,j,.8),y(t,o*.3,0,o*.26,r*.3,_a,3),y(t,o*.32,-r*.05,o*.14,r*.06,"#9fd8f0",1);for(let a of[-1,1])y(t,
-o*.05,a*r*.2,o*.26,3,b(i,-.45),1.5);y(t,-o*.72,r*.1,o*.24,.9,"#c9d1d6")}function Uc(t,e){w(t,0,0,e,"#dfe8ee1c");for(let n=0;n<x;n+=x/4)t.beginPath(),t.lineTo(0,0),t.arc(0,0,e,n-.5,n),t.fillStyle="#10161c2c",t.fill(),H(t,E,B(E,n,e),"\
#161c22c0",1.4);w(t,0,0,2,j)}function Kc(t,{traits:e,team:n},o){let r=e.look?.color?o:n??o;if(!e.body)return;if(nt(e.body)){let{length:l,width:d}=Z(e.body);y(t,0,0,l,d,n??b(r,-.3),2),k(t,b(
r,-.75),1),y(t,0,0,l*.8,d*.75,r,1.5),w(t,l*.28,0,Math.min(l,d)*.1,b(r,.7));return}let i=xn(e.body).sort((l,d)=>l.x-d.x),s=(l,d,c)=>{for(let{x:f,y:h,radius:p}of i)
w(t,f,h,Math.max(0,p*d+c),l)};s(j,1,1),s(n??b(r,-.22),1,0),s(r,1,n?-2.6:-1.4),s(b(r,.14),.55,0);let a=i.at(-1);if(!(!a||!(e.controls||i.length>1))){a.radius<Math.
max(...i.map(({radius:l})=>l))*.7&&w(t,a.x,a.y,a.radius,b(r,-.62));for(let l of[-1,1]){let d=a.x+a.radius*.42,c=a.y+l*a.radius*.42,f=Math.max(1.8,a.radius*.24);
w(t,d,c,f,"#ffffff"),k(t,j,.6),w(t,d+f*.3,c,f*.55,j)}}}function Yc(t,{traits:e,team:n},o){let r=D(e.body)*2,{length:i,width:s}=nt(e.body)?Z(e.body):{length:r,width:r},
a=Math.min(i/o.naturalWidth,s/o.naturalHeight),l=o.naturalWidth*a,d=o.naturalHeight*a;n&&(y(t,0,0,l+4,d+4,`${n}70`,nt(e.body)?3:r),k(t,n,1.4)),t.drawImage(o,-l/
2,-d/2,l,d)}function Jc(t,e,n){let{random:o}=e;dr(t,e,r=>{let i=7+Math.floor(o()*3),s=o()*x,a=Array.from({length:i},(c,f)=>{let h=s+(f+o()*.5)/i*x,p=B({x:-r*.08,y:-r*.1},h,
r*(.42+o()*.25));return{angle:h,top:p,foot:B(E,h,r*(1+o()*.12))}}),l=a.map(({foot:c})=>c),d=a.map(({top:c})=>c);Y(t,l,b(n,-.3)),k(t,b(n,-.7),1.2);for(let[c,f]of a.
entries()){let h=a[(c+1)%i]??f,p=Math.cos(f.angle+x/i/2-Fi)*.36-.14;Y(t,[f.foot,h.foot,h.top,f.top],b(n,p))}Y(t,d,b(n,.05+o()*.1));for(let c=0;c<r/2;c++){let{x:f,
y:h}=B(E,o()*x,o()*r*.8);w(t,f,h,.4+o()*1.3,c%3?"#10182018":"#6f8f4550")}})}function Qc(t,e,n){let{random:o}=e,r=Vt(n,"#9aa83a",o()*.3);dr(t,e,i=>{let s=i+4;w(t,
0,0,s*.85,b(r,-.55));for(let a=0;a<4;a++){let l=B(E,Fi,s*a*.09),d=11-a*2;for(let c=0;c<d;c++){let{x:f,y:h}=B(l,(c+o())/d*x,s*(.72-a*.16)),p=s*(.3-a*.04+o()*.08);
w(t,f+.5,h+.7,p,"#06140c40"),w(t,f,h,p,b(r,a*.17-.34+o()*.08))}}})}function Zc(t,{traits:e},n){let{length:o,width:r}=Z(e.body),i=o/2-2.4,s=r/2-2.4;y(t,0,0,o,r,b(
n,.12),1),k(t,b(n,-.75),.9),y(t,0,0,i*2,s*2,b(n,-.25)),k(t,b(n,-.55),.6);for(let a of[-.5,0,.5])y(t,0,s*a,i*2,.5,b(n,-.55));for(let a of[-1,1]){H(t,{x:-i,y:s*a},
{x:i,y:-s*a},b(n,-.5),3.2),H(t,{x:-i,y:s*a},{x:i,y:-s*a},b(n,.12),2.2);for(let l of[-1,1])y(t,(i+.8)*l,(s+.8)*a,3,3,"#454b52",.5)}}function Xc(t,e,n){dr(t,e,o=>{
w(t,0,0,o,b(n,.2)),k(t,b(n,-.75),.9),w(t,0,0,o*.8,b(n,-.1)),k(t,b(n,-.5),.8);let r=[0,1,2].map(i=>B(E,i/3*x,o*.5));Y(t,r,"#f7cf4a"),w(t,0,0,o*.12,"#20252b"),w(t,
-o*.55,0,o*.13,"#d9dde0")})}function em(t,e,n){let{traits:o,random:r}=e;if(!nt(o.body)){dr(t,e,l=>{w(t,0,0,l,b(n,-.35)),k(t,b(n,-.7),.9),w(t,-l*.08,-l*.1,l*.76,
b(n,r()*.2-.05))});return}let{length:i,width:s}=Z(o.body);y(t,0,0,i,s,b(n,-.5),1.5),k(t,b(n,-.75),.9);let a=Math.max(1,Math.round(s/7));for(let l=0;l<a;l++){let d=Math.
max(1,Math.round(i/12))+l%2,c=(i-1)/d,f=(s-1)/a;for(let h=0;h<d;h++){let p=(h+.5-d/2)*c,u=(l+.5-a/2)*f;y(t,p,u,c-.8,f-.8,b(n,r()*.28-.14),1)}}}function tm(t,{traits:e,
heading:n,random:o},r){let{length:i,width:s}=Z(e.body),a=Vt(r,"#6d6f78",o()*.55);y(t,0,0,i+2,s+2,b(a,-.7),1.5);for(let l of[-1,1]){let d=b(a,Math.cos(n+l*x/4-Fi)*
.22-.1),c=Math.ceil(s/11),f=Math.ceil(i/7);y(t,0,l*s/4,i,s/2,b(d,-.35));for(let h=0;h<c*f;h++){let p=((h%f+.5)/f-.5)*i,u=(Math.floor(h/f)+.5)/c/2*s*l;y(t,p,u,i/
f-.5,s/c/2-.8,b(d,o()*.12-.06),.8)}}y(t,0,0,i,3,b(a,.2),1),k(t,b(a,-.6),.6),y(t,i*.27,-s*.2,10,10,"#9c958a",1),k(t,b(a,-.7),.8),y(t,i*.27,-s*.2,5.5,5.5,"#1c1a19")}var Ni=(t,e)=>Array.from({length:t},(n,o)=>B(E,(o+.5)/t*x,e));function nm(t,{traits:e,team:n},o){let{length:r,width:i}=Z(e.body),s=Math.min(r,i);y(t,0,0,r,i,b(o,
-.38),s*.16),k(t,b(o,-.78),1);for(let a of[-1,1])y(t,a*r*.44,0,r*.05,i*.4,"#12161b",1),y(t,0,a*i*.44,r*.4,i*.05,"#12161b",1);y(t,0,0,r*.76,i*.76,o,s*.1),k(t,b(o,
.25),.8);for(let a of[-1,1])y(t,-r*.28,a*i*.22,r*.1,i*.22,n??o,1);w(t,0,0,s*.22,b(n??o,-.15)),k(t,b(o,-.6),1),y(t,0,0,s*.2,s*.05,b(o,-.6),1)}function om(t,{traits:e,
team:n},o){let r=D(e.body);Y(t,Ni(8,r*1.06),b(o,-.35)),k(t,j,.9),Y(t,Ni(8,r*.88),o);for(let{x:i,y:s}of Ni(4,r*.8))w(t,i,s,r*.13,n??j);w(t,0,0,r*.62,b(o,-.6))}function rm(t,{
traits:e,team:n},o){let r=D(e.body);w(t,0,0,r,b(o,-.3)),k(t,j,.9);for(let i of Ni(3,r*1.1))H(t,E,i,"#2d343b",2.4),w(t,i.x,i.y,2,n??o);w(t,0,0,r*.45,n??o)}function im(t,e){
t.beginPath(),t.ellipse(3,0,6,e,0,x/4,-x/4),t.closePath(),t.fillStyle="#e4e8ea",t.fill(),k(t,j,.8),H(t,E,{x:8,y:0},j,1.2)}function sm(t,{traits:e,team:n},o){let{
length:r,width:i}=Z(e.body),s=Math.max(1,Math.round(i/16));for(let a=0;a<s;a++){let l=((a+.5)/s-.5)*i;y(t,0,l,r,i/s,b(o,-.3),1.5),k(t,j,.8),y(t,0,l,r*.5,i/s-2,b(
o,.2),1),y(t,0,l,r*.5,i/s/3,n??o)}}var hg=(t,e,n)=>(e.team?sm:em)(t,e,n),fr=t=>({paint:(e,n,o)=>t(e,n,n.team??o),color:"#7d8a62"}),pg=new Map([["tank",fr(Hc)],["buggy",fr(_c)],["truck",fr(Gc)],["\
hovercraft",fr(Wc)],["helicopter",fr(Vc)],["rock",{paint:Jc,color:"#94938c"}],["tree",{paint:Qc,color:"#3f7d3a"}],["house",{paint:tm,color:"#b5593c"}],["crate",
{paint:Zc,color:"#bd8a4a"}],["barrel",{paint:Xc,color:"#c8452f"}],["wall",{paint:hg,color:"#aaa291"}],["bunker",{paint:nm,color:"#9a9d98"}],["turret",{paint:om,
color:"#9a9d98"}],["mast",{paint:rm,color:"#9a9d98"}]]),am=t=>pg.get(t.look?.shape??"")??{paint:Kc,color:"#b5b09f"},hr=t=>t.look?.color||am(t).color;function pr(t,e){
t.lineJoin="round";let n=wi(e.traits);n?Yc(t,e,n):am(e.traits).paint(t,e,hr(e.traits))}var lm=3,sn=class{#e=new Map;#t;#n;constructor(e,n){this.#n=Math.max(0,...Object.values(n).map(({weapon:o})=>o?.barrel??0)),this.#t=e*1.5}draw(e,n,o){this.#o(e,
n,o,o.tint??""),o.flash&&F(e,o.flash,()=>this.#o(e,n,o,"#ffffff"));let r=n.traits.look?.shape,i=o.age??.1,s=D(n.traits.body);r==="helicopter"&&R(e,n,i*23,()=>Uc(
e,s*1.3)),r==="mast"&&R(e,n,i*2,()=>im(e,s*1.3))}drawShadow(e,n){this.#r(e,n.traits,"shadow","",n,n.heading,o=>{pr(o,{traits:n.traits,heading:0,rolled:0,random:ie(
1,1)}),Ga(o,Pt,"source-in")})}#o(e,n,{team:o,guns:r,driven:i=0},s){let{traits:a}=n,l=(h,p,u,v)=>this.#r(e,a,`${h} ${o}`,s,p,u,v),d=i/cr,c=Math.floor((d-Math.floor(
d))*lm),f=()=>l(`body ${c}`,n,n.heading,h=>{pr(h,{traits:a,team:o,heading:0,rolled:c/lm*cr,random:ie(1,1)})});a.flight||f();for(let{mount:h,bearing:p,recoil:u=0}of[
...r].reverse()){let v=Ot(n,h),L=q=>zc(q,h),A=q=>Fc(q,h,a,o??hr(a));!s&&!a.flight&&l(`shade ${h.index}`,{x:v.x+1.6,y:v.y+2},p,q=>{L(q),A(q),Ga(q,Pt,"source-in")}),
l(`barrels ${h.index}`,B(v,p,-u),p,L),l(`housing ${h.index}`,v,p,A)}a.flight&&f()}#r(e,n,o,r,i,s,a){let{image:l,x:d,y:c}=this.#i(n,`${o} ${r} ${!!wi(n)}`,r,a);R(
e,i,s,()=>{e.scale(1/this.#t,1/this.#t),e.drawImage(l,d,c)})}#i(e,n,o,r){let i=this.#e.get(e)??new Map,s=i.get(n);if(s)return s;let a=Math.ceil(Math.max(D(e.body)*
1.4+5,this.#n+4)*this.#t),l=ce(a*2,a*2,{willReadFrequently:!0});l.setTransform(this.#t,0,0,this.#t,a,a),r(l),o&&Ga(l,o,"source-atop");let d=ug(l);return this.#e.
set(e,i.set(n,d)),d}};function Ga(t,e,n){t.resetTransform(),t.globalCompositeOperation=n,t.fillStyle=e,t.fillRect(0,0,t.canvas.width,t.canvas.height)}function ug(t){
let e=t.canvas.width,{data:n}=t.getImageData(0,0,e,e),o=e/2,r=e/2,i=e/2,s=e/2;for(let l=0;l<e*e;l++)n[l*4+3]&&(o=Math.min(o,l%e),i=Math.max(i,l%e),r=Math.min(r,
Math.floor(l/e)),s=Math.max(s,Math.floor(l/e)));let a=ce(i-o+3,s-r+3);return a.drawImage(t.canvas,1-o,1-r),{image:a.canvas,x:o-1-e/2,y:r-1-e/2}}var an=160,dm=-.6;function vo(t,e){let n=e[t]??{},o=an/2/Math.max(n.orders?27:20,D(n.body)*1.05),r=ce(an);r.setTransform(o,0,0,o,an/2,an/2);let i=ot(n,e).map(a=>({
mount:a,bearing:dm+a.facing})),s=()=>{r.clearRect(-an,-an,an*2,an*2),new sn(o,e).draw(r,{...E,heading:dm,traits:n},{team:$e,guns:i})};return s(),gc(n,s),r.canvas}function mm(t,e,n,o){let r=t*.8+e*.6,i=e*.8-t*.6,s=we(r/7,i/7)*.45+we(t/19,e/19)*.55;return{x:t,y:e,height:n,slope:o,fine:s,broad:we(r/70,i/70)*.7+s*.3}}function ln(t,e,n){
return n===0?t:[re(t[0],e[0],n),re(t[1],e[1],n),re(t[2],e[2],n)]}var gg=[84,132,68],yg=[132,158,80],bg=[184,172,108],wg=[206,194,164],vg=[62,108,62],kg=[150,126,
88],Cg=[156,138,104],fm={color({x:t,y:e,height:n,slope:o,fine:r,broad:i}){let s=n+(r-.5)*22,a=ln(gg,yg,He(5,65,s));return a=ln(a,bg,He(60,120,s)),a=ln(a,wg,He(115,
175,s)),a=ln(a,vg,He(.5,.85,i)*.4),a=ln(a,kg,He(.68,.8,we((t+e)/155+40,(e-t)/155)*.72+r*.28)*.5),ln(a,Cg,He(.75,1.15,o+(r-.5)*1.1)*.55)},grass:1,pebbles:.06};function ko(t,e,n,o){
return{color:({broad:r})=>ln(t,e,He(.25,.8,r)),grass:n,pebbles:o}}var Mg=new Map([["grass",fm],["dirt",ko([170,148,100],[140,128,82],.3,.16)],["rock",ko([164,158,
144],[130,128,120],.03,.4)],["sand",ko([218,194,138],[196,168,114],.04,.04)],["mud",ko([118,96,66],[86,74,56],.12,.03)],["road",ko([128,124,118],[112,110,106],0,
.12)],["snow",ko([222,228,234],[198,208,222],0,.01)]]),Hi=t=>Mg.get(t??"")??fm;function hm(t,e){let{cell:n}=t,o=Math.floor(e.x/n),r=Math.floor(e.y/n),i=e.x/n-o,
s=e.y/n-r,a=t.textureAt(e.x,e.y),l=a,d=0;for(let h=-1;h<=1;h++)for(let p=-1;p<=1;p++){let u=t.textureAt(e.x+p*n,e.y+h*n);u!==a&&(l=u,d+=cm(i,p)*cm(s,h))}let c=Hi(
a).color(e);if(l===a)return c;let f=(e.fine-.5)*2.4*d*(1-d)*((l??"")<(a??"")?1:-1);return ln(c,Hi(l).color(e),He(.15,.85,d+f))}function cm(t,e){return e<0?(1-t)**
2/2:e>0?t**2/2:.5+t*(1-t)}var pm=16;function xg(t,e,n,o,r){let i=new Float32Array(r*r),s=[-.3,.3].map(a=>a*t.cell);for(let a=0;a<i.length;a++){let l=0;for(let d of s)for(let c of s)l+=t.
heightAt(e+a%r*o+d,n+Math.floor(a/r)*o+c);i[a]=l/4}return{x:e,y:n,step:o,count:r,at:(a,l)=>i[l*r+a]??0}}function Pg(t,e,n,o,r,i){let s=mm(e,n,o,Math.hypot(r,i)),
a=hm(t,s),l=Math.tanh((r*.63+i*.77)*1.7)+(s.fine-.5)*.2;return l<0?[a[0]*(1+l*.42),a[1]*(1+l*.38),a[2]*(1+l*.34)]:[a[0]*(1+l*.3),a[1]*(1+l*.24),a[2]*(1+l*.16)]}
function um(t,e,n,o,r){let i=Math.ceil(o/r)+5,s=xg(e,n.x-2*r,n.y-2*r,r,i),a=new ImageData(i,i);for(let d=1;d<i-1;d++)for(let c=1;c<i-1;c++){let f=(s.at(c+1,d)-s.
at(c-1,d))/(2*r),h=(s.at(c,d+1)-s.at(c,d-1))/(2*r),p=Pg(e,s.x+c*r,s.y+d*r,s.at(c,d),f,h);a.data.set(p,(d*i+c)*4),a.data[(d*i+c)*4+3]=255}let l=ce(i);return l.putImageData(
a,0,0),t.drawImage(l.canvas,s.x-r/2,s.y-r/2,i*r,i*r),s}function Tg(t,{x:e,y:n,step:o,count:r,at:i}){let s=[[0,0,1,0],[1,0,1,1],[1,1,0,1],[0,1,0,0]],a=(l,d)=>Math.
floor((i(l,d)+.37)/pm);t.beginPath();for(let l=0;l<r-1;l++)for(let d=0;d<r-1;d++){let c=0;for(let[f,h,p,u]of s){let v=a(d+f,l+h),L=a(d+p,l+u);if(v===L)continue;
let A=i(d+f,l+h),q=O((Math.max(v,L)*pm-.37-A)/(i(d+p,l+u)-A)),fe=e+(d+re(f,p,q))*o,mt=n+(l+re(h,u,q))*o;c%2?t.lineTo(fe,mt):t.moveTo(fe,mt),c++}}k(t,"#2a24103a",
.75)}function Sg(t,e,n,o){let r=ie(n.x,n.y);for(let i=0;i<o*o/150;i++){let s=n.x+2+r()*(o-4),a=n.y+3+r()*(o-4),l=r(),d=Hi(e.textureAt(s,a));if(l<d.pebbles){let c=.4+
r()*.8;w(t,s+.4,a+.5,c,"#141c2040"),w(t,s,a,c,"#d6d0bc90")}else r()<d.grass&&Og(t,s,a,l,r)}}function Og(t,e,n,o,r){if(o>.9&&we(e/60,n/60)>.68)w(t,e,n,.7,o>.95?"\
#fff6d8c0":"#f5d45cc0");else if(o>we(e/45+9,n/45)){t.beginPath();for(let i of[-1,0,1])t.moveTo(e+i*.6,n),t.lineTo(e+i*1.6,n-1.5-r()*1.5);k(t,r()<.67?"#1c3c1c48":
"#e2f0a048",.6)}}var Wa=null;function Eg(t){if(!Wa){let e=new ImageData(128,128);for(let o=0;o<e.data.length;o+=4)e.data.fill(Math.random()<.6?0:255,o,o+3),e.data[o+
3]=Math.random()*13;let n=ce(128);n.putImageData(e,0,0),Wa=t.createPattern(n.canvas,"repeat")}t.save(),t.resetTransform(),t.fillStyle=Wa??"transparent",t.fillRect(
0,0,t.canvas.width,t.canvas.height),t.restore()}var ur={paintGround(t,e,n,o){Tg(t,um(t,e,n,o,3.2)),Eg(t),Sg(t,e,n,o)},paintScenery(t,e){pr(t,{...e,rolled:0,random:ie(
e.x,e.y)})},paintOverview(t,e,n,o){um(t,e,E,Math.max(e.width,e.height),o);for(let r of n){let{length:i,width:s}=Z(r.traits.body),a=nt(r.traits.body)?0:s/2;R(t,r,
r.heading,()=>y(t,0,0,i,s,b(hr(r.traits),-.3),a))}}};var Ln=2048,gm=16,ji={look:{shape:"tank"},body:{length:38,width:28,height:14},sight:{range:380,mast:8},weapons:{slots:[{weapon:"gun",x:0,y:0,facing:0,arc:360,trigger:"\
fire"}]}},Lg={gun:{weapon:{ammunition:"shell",barrel:28,barrels:1,spacing:0,cooldown:.7}},shell:{}},_i=[{x:1370,y:1030,heading:-2.5,traits:ji},{x:1350,y:1140,heading:-2.3,
traits:ji},{x:1465,y:1010,heading:-2.6,traits:ji}];function Dg(){let t=Ln/gm,e=Uint8Array.from({length:t*t},(n,o)=>{let r=o%t,i=Math.floor(o/t);return He(.25,1,
we((r+i)/24,(i-r)/24+3)*.75+we(r/8,i/8)*.25)*170});return new Et(Ln,Ln,gm,e)}function Bg(){let t=ie(3,5);return Array.from({length:900},(e,n)=>{let o={circles:[
{radius:10+t()*9}],height:34},r={look:{shape:n%6?"tree":"rock"},body:o,opaque:{}};return{x:t()*Ln,y:t()*Ln,heading:t()*x,traits:r}}).filter(e=>we(e.x/170,e.y/170)>
.45&&_i.every(n=>I(n,e)>80))}function ym(t,e){let n={...Lg,...e},o=Ge(t.canvas,{alpha:!1}),r=Dg(),i=Bg(),s=new Tt(ur,r,i),a=new nn(r,i);t.fit(),t.x=Ln/2,t.y=Ln/
2;let l=new tn(s,t),d=Object.values(e).filter(u=>u.controls),c=d.filter(u=>u.tracks),f=c.length>0?c:d,h=f===c||f.length===0;for(let u of h?_i:[])for(let v=0;v<260;v+=
4.5)l.trackMarks({...u,...B(u,u.heading,-v,(v/50)**2)});s.draw(o,t,0),a.update(_i,[],1),a.draw(o);let p=new sn(t.scale,n);for(let[u,v]of _i.entries()){let L={...v,
traits:f[u%f.length]??ji},A=ot(L.traits,n).map(q=>({mount:q,bearing:v.heading+(u-1)*.5}));co(o,L),p.draw(o,L,{team:$e,guns:A})}}var Ag={...pi,KeyQ:"strafe_left",KeyE:"strafe_right",Space:"brake",Mouse0:"fire",Mouse1:"alt_fire",KeyF:"alt_fire",Tab:"scoreboard"};function bm({battle:t,input:e,
sound:n},{orders:o,builder:r,abilities:i},s){let a=f=>{f&&n.play({wave:"triangle",frequency:[660,880],seconds:.07,volume:.12})},l=()=>{r.offer=void 0},d={Mouse2:()=>a(
o.attackOrMove(e.pointer)),Minimap2:()=>a(o.move(e.pointer)),Minimap0:()=>t.controls.command("beacon",{...t.terrain.nearest(e.pointer)}),KeyG:()=>t.controls.command(
"beacon",{...t.terrain.nearest(e.pointer)}),KeyR:()=>t.controls.command("reload"),KeyX:()=>a(o.stop()),KeyZ:()=>a(o.dismiss()),KeyC:()=>a(o.driveAnother()),KeyV:()=>s.
vehiclePicker.toggle(),KeyH:()=>s.help.toggle(),Escape:()=>o.select()},c={Mouse0:()=>r.place(e.pointer),Mouse2:l,Escape:l,WheelUp:()=>r.rotate(-1),WheelDown:()=>r.
rotate(1)};return{held:{...Ag,...i.held},actionFor(f){if(i.has(f))return i.actionFor(f,e.pointer);let h=s.vehiclePicker.isOpen||r.offer!==void 0?void 0:s.arsenal.
actionFor(f);if(h)return h;let p=/^Digit([1-9])$/.exec(f)?.[1];return p?()=>s.vehiclePicker.isOpen?s.vehiclePicker.choose(+p-1):r.toggle(+p-1):r.offer!==void 0&&
f in c?c[f]:f==="Mouse0"&&e.shift?()=>o.beginDrag(e.pointer):d[f]},release(f){f==="Mouse0"&&o.endDrag(e.pointer)}}}var Rg=new Map([["shotgun",[{wave:"noise",frequency:[7e3,300],seconds:.32,volume:.45},{wave:"square",frequency:[330,150],seconds:.04,volume:.06,delay:.3}]],["la\
ser",[{wave:"sawtooth",frequency:[2200,90],seconds:.35,volume:.18},{wave:"sine",frequency:[900,60],seconds:.4,volume:.25}]],["launcher",[{wave:"noise",frequency:[
700,4200],seconds:.5,volume:.3}]]]),Gi=class{constructor(e){this.sound=e}sound;shot(e,n){let o=En(e),r={seconds:(o-1.1)*.13,volume:o*.09},i=Rg.get(e.shape)??[{wave:"\
noise",frequency:[9e3/o,200],...r},{wave:"sine",frequency:[520/o,40],...r}];for(let s of i)this.sound.play(s,n)}charging(e,n){let o=220+e*700;this.sound.play({wave:"\
sine",frequency:[o,o*1.06],seconds:.16,volume:.06+e*.06},n)}blast(e,n){let o=O(e/70);this.sound.play({wave:"noise",frequency:[1800,60],seconds:.1+o*1.3,volume:.1+
o*.6},n),e!==0&&this.sound.play({wave:"sine",frequency:[95,28],seconds:.2+o*.6,volume:o*.7},n)}engine({wheels:e,hover:n,flight:o},r){o?this.sound.hum("square",11+
r/50,.07):n?this.sound.hum("triangle",130+r*.7,.035):this.sound.hum("sawtooth",e?48+r*.4:30+r*.2,.025+r/6e3)}hit(){this.sound.play({wave:"triangle",frequency:[1500,
1300],seconds:.07,volume:.14})}hurt(){this.sound.play({wave:"square",frequency:[190,70],seconds:.16,volume:.12})}empty(){this.sound.play({wave:"square",frequency:[
1400,500],seconds:.03,volume:.1})}cooling(){this.sound.play({wave:"triangle",frequency:[300,220],seconds:.05,volume:.1})}reloaded(){for(let e of[0,.08])this.sound.
play({wave:"square",frequency:[420,150],seconds:.04,volume:.07,delay:e})}placed(){this.sound.play({wave:"sine",frequency:[160,50],seconds:.25,volume:.4})}collected(e){
this.sound.play({wave:"triangle",frequency:[500,1400],seconds:.25,volume:.2},e)}};var Va=t=>new Set(t.trim().split(/\s+/)),dn={controls:Va(`
    forward back left right brake strafe_left strafe_right fire alt_fire
    choose place reload select cycle drive move attack stop dismiss beacon use_item drop_item`),events:Va(`
    impact beam destroyed hurt hit killed empty cooling collected picked_up placed place_refused order_refused beacon
    banked`),components:Va(`
    object fog body health controls orders weapons arsenal inventory modifiable teleportable lifetime projectile missile
    pickup explodes phases capture_point spawner builder match score record garrison waves
    chart workshop camp dispenser carrier loot bank`)};var qg=[..."TBYNUJIKOLP"],Wi=class{constructor(e,n){this.battle=e;this.units=n;let{keys:o,commands:r}=e.scene.schema,i=[...(o??[]).map(a=>({name:a})),...(r??[]).
map(a=>({name:a.name,command:a}))].filter(({name:a})=>!dn.controls.has(a)).map(a=>({...a,letter:this.#e(a.name)})),s=new Set(qg.filter(a=>i.every(l=>l.letter!==
a)));for(let a of i)a.letter||(a.letter=[...a.name.toUpperCase(),...s].find(l=>s.has(l))??"",s.delete(a.letter));this.all=i.filter(({letter:a})=>a)}battle;units;all;get tips(){
return this.all.map(({name:e,letter:n})=>[n,T(e).toLowerCase()])}get held(){return Object.fromEntries(this.all.filter(({command:e})=>!e).map(({name:e,letter:n})=>[
`Key${n}`,e]))}has(e){return this.all.some(({letter:n})=>e===`Key${n}`)}actionFor(e,n){let o=this.all.find(({letter:r})=>e===`Key${r}`)?.command;if(o)return()=>{
let r=this.units().find(({entity:s})=>s.get("controls.driven")),i=(o.fields??[]).map(s=>[s.name,this.#t(s,r,n)]);this.battle.controls.command(o.name,Object.fromEntries(
i),o.list&&r?[r.entity.id]:[])}}#e(e){return this.battle.kinds.map(({traits:o})=>String(o[e]?.key)).find(o=>/^[a-z]$/i.test(o))?.toUpperCase()??""}#t({name:e,unit:n,
min:o=0,per:r},i,s){return e==="x"||e==="y"?this.battle.terrain.nearest(s)[e]:n==="turn"?i?(Ce(i,s)/x+1)%1*360:0:e==="unit"?i?.entity.id??0:e!=="target"?Math.max(
0,o)/(r||1):this.units().find(a=>I(a,s)<D(a.traits.body)+8)?.entity.id??0}};function Vi(t,...e){return e.map(n=>t?.[n]).find(n=>typeof n=="number")}var wm=new WeakMap;function vm(t){let e=wm.get(t);if(e)return e;let n=[...t.slots.keys()].
map(o=>({name:o,component:o.replace(/\..*/,""),field:o.replace(/^[^.]*\./,"")})).filter(({component:o,field:r})=>!dn.components.has(o)&&!/^(v?[xyz]|heading)$/.test(
r));return wm.set(t,n),n}var km=t=>vm(t).length>0;function Ui(t,e){let n=vm(e.kind).filter(({name:o})=>e.has(o));return n.map(({name:o,component:r,field:i})=>{let s=e.
get(o),a=e.kind.traits[r],l=n.every(v=>v.component!==r||v.name===o),d=T(l?r:`${r} ${i.replaceAll("."," ").replace(/_at$/,"")}`);if(e.kind.slots.get(o)?.field.unit!==
"tick"){let v=Vi(a,i,"max","most","points","capacity"),L=s.toLocaleString("en",{maximumFractionDigits:1});return{component:r,title:d,text:L,fraction:v?O(s/v):void 0,
idle:s===0}}let c=Math.max(0,t.secondsUntil(s)),f=i.startsWith("ready")?Vi(a,"cooldown"):void 0,h=c<10?1:0,p=i.startsWith("ready")?"Ready":"\u2013",u=c>0?`${c.toFixed(
h)} s`:p;return{component:r,title:d,text:u,fraction:f?O(1-c/f):void 0,idle:c===0}})}var Cm="#ffe3a0",Mm=["#ffe3a0","#8fe6ff","#d9b0ff","#a8f5a0","#ffb0c8"],Ki=class{constructor(e,n){this.context=e;this.effects=n;let{kinds:o,scenery:r}=e.battle,
i=o.filter(s=>Sm(s)>0||Tm(s)||km(s));this.#t=new Map(i.map(s=>[s,Sm(s)])),this.#n=r.filter(({kind:s})=>this.#t.has(s)).map(s=>({at:s,kind:s.kind,team:-1})),e.view.
on("event",s=>{xm(s)&&Pm(s)&&this.#i(s)}),e.battle.view.on("event",s=>{xm(s)&&!Pm(s)&&(this.#o=s)})}context;effects;#e=new Zt;#t;#n;#o;drawZones(e){for(let{at:n,
kind:o,team:r}of this.#r()){let i=r>=0?xe(this.context.battle,r):o.traits.look?.color||Cm,s=this.#t.get(o);s&&(w(e,n.x,n.y,s,`${i}22`),he(e,[10,7],()=>k(e,`${i}\
c0`,1.6))),Tm(o)&&(w(e,n.x,n.y,6,i),k(e,b(i,-.7),1.2),ue(e,T(o.name),{x:n.x,y:n.y-11},b(i,.5)))}}drawLabels(e,n){this.#o&&this.#i(this.#o),this.#o=void 0;for(let{
at:o,kind:r,entity:i}of this.#r()){if(!i||i.get("controls.driven"))continue;let s=Ui(this.context.view,i).filter(({idle:a})=>!a);for(let[a,{title:l,text:d}]of s.
entries())ue(e,`${l} ${d}`,{x:o.x,y:o.y+D(r.traits.body)+12+a*11},"#dfe7ee")}this.#e.draw(e,n)}#r(){let{battle:e,view:n,camera:o}=this.context,r=[...n.entities.
values()].flatMap(i=>{let s=this.#t.has(i.kind)&&Fo(n,i,e.terrain);return s?[{at:s,kind:i.kind,team:i.team,entity:i}]:[]});return[...this.#n,...r].filter(({at:i,
kind:s})=>o.isVisible(i,60+(this.#t.get(s)??0)))}#i({name:e,values:{x:n,y:o,radius:r=36,...i}}){let{battle:s,sound:a}=this.context,l=[...e].reduce((u,v)=>Ne(u*2**
24,v.charCodeAt(0)),0),d=Mm[Math.floor(l*Mm.length)]??Cm,c=260+l*420,f=Object.entries(i).map(([u,v])=>u==="seat"&&v>=0?Pe(s,v):u==="team"&&v>=0?ut(s,v):`${T(u).
toLowerCase()} ${Math.round(v)}`),h=[T(e),...f].join(" \xB7 "),p=n===void 0||o===void 0?void 0:{x:n,y:o};if(a.play({wave:"triangle",frequency:[c*1.5,c],seconds:.2,
volume:.25},p),!p){Ae(h);return}for(let u of[1,.7])this.effects.emit(p,{form:"wave",color:d,seconds:.6,size:[8,r*u]});this.effects.burst(p,10,r*4,{form:"light",
color:d,seconds:.6,size:[4,1]}),this.#e.add(p,h,d)}},xm=({name:t})=>!dn.events.has(t),Pm=({values:t})=>"x"in t&&"y"in t;function Tm({traits:t,placedBy:e}){return!t.
body&&!t.shot&&(e?!dn.components.has(e):!!t.look)}function Sm({traits:t}){let e=t.controls?[]:Object.entries(t).filter(([n])=>!dn.components.has(n));return Math.
max(0,...e.map(([,n])=>Vi(n,"radius","reach")??0))}var Om=["","Not on offer","Not enough funds","No more may stand","Too soon after the last","Too near the edge","Out of reach","Something is in the way","The bat\
tle is full"],Ua=ge(15),Yi=class{constructor(e,n,o,r){this.battle=e;this.view=n;this.scenery=o;this.units=r;e.view.on("event",({name:i})=>{i==="placed"&&(this.offer=
void 0)})}battle;view;scenery;units;offer;#e=0;get treasury(){return this.view.having("builder.funds")[0]}get offers(){return this.treasury?.kind.traits.builder?.
offers??[]}get full(){let{treasury:e}=this,n=e?.kind.traits.builder;return!n?.replace&&(e?.get("builder.standing")??0)>=(n?.limit??0)}get reach(){return this.treasury?.
kind.traits.builder?.reach??0}get anchors(){let{team:e,seat:n}=this.battle,o=this.treasury?.kind.traits.builder?.shared_reach;return this.units().filter(({entity:r})=>o?
r.team===e:r.seat===n)}toggle(e){this.offer=e===this.offer||!this.offers[e]?void 0:e,this.#e=0}rotate(e){this.#e+=e*Ua}siteAt(e){let n=this.battle.catalog[this.
offers[this.offer??-1]?.kind??""],o=this.units().find(({entity:i})=>i.get("controls.driven")),r=Math.round((o?Ce(o,e):0)/Ua)*Ua+this.#e;return n&&{...this.battle.
terrain.nearest(e),heading:r,traits:n}}placementError(e){let{treasury:n,reach:o}=this,{width:r,height:i}=this.battle.terrain,s=D(e.traits.body),a=l=>!l.traits.flight&&
$d(e,l);return n?n.get("builder.funds")<(this.offers[this.offer??-1]?.cost??0)?"Not enough funds":this.full?"No more may stand":Math.min(e.x,e.y,r-e.x,i-e.y)<s?
"Too near the edge":o>0&&this.anchors.every(l=>I(l,e)>o)?"Out of reach":this.scenery.some(a)||this.units().some(a)?"Something is in the way":"":"Not on offer"}place(e){
let n=this.siteAt(e),{offer:o}=this;if(!n||o===void 0)return;let r=(Math.round(n.heading/x*360)%360+360)%360;this.battle.controls.command("place",{offer:o,x:n.x,
y:n.y,heading:r})}};var $g=["free","moving","attacking","holding"],yr=t=>$g[t.get("orders.task")],Lm=["","That unit is gone","That unit takes no such order","There is no unit to or\
der","The target is lost","That cannot be attacked"],gr="#8cf09a",Ig="#ff6a4d",Ji=8,zg=60,Qi=class{constructor(e,n){this.battle=e;this.units=n}battle;units;#e=new Set;#t;get own(){
return this.units().filter(({entity:e,traits:n})=>n.orders&&e.seat===this.battle.seat)}get selected(){return this.own.filter(({entity:e})=>this.#e.has(e))}get recipients(){
let{own:e,selected:n}=this,o=e.filter(({entity:r})=>!r.get("controls.driven"));return[n,o].find(r=>r.length>0)??e}select(...e){this.#e=new Set(e)}beginDrag(e){this.#t=
e}endDrag(e){let n=this.#t;if(!n)return;this.#t=void 0;let o=(s,a,l)=>l>=Math.min(s,a)-Ji&&l<=Math.max(s,a)+Ji,r=this.own.filter(({x:s,y:a})=>o(n.x,e.x,s)&&o(n.
y,e.y,a)),i=I(n,e)<Ji?Em(e,this.own).slice(0,1):r;this.select(...i.map(({entity:s})=>s))}attackOrMove(e){let n=this.units().filter(({entity:r,traits:i})=>i.health&&
r.team>=0&&r.team!==this.battle.team),[o]=Em(e,n);return o?this.#n("attack",{target:o.entity.id}):this.move(e)}move(e){let{x:n,y:o}=this.battle.terrain.nearest(
e);return this.#n("move",{x:n,y:o})}stop(){return this.#n("stop")}dismiss(){return this.#n("dismiss")}driveAnother(){let{own:e,selected:n}=this,o=e.findIndex(({
entity:i})=>i.get("controls.driven")),r=n.find(i=>i!==e[o])??e[(o+1)%e.length];return this.select(),r!==void 0&&this.battle.controls.command("drive",{unit:r.entity.
id})}draw(e,n){for(let i of this.own){let{entity:s,traits:a}=i,l=D(a.body)+5;this.#e.has(s)?W(e,i,l,gr,1.8):s.get("controls.driven")||he(e,[3,4],()=>W(e,i,l,gr,
1.1));let d=yr(s);if(d!=="moving"&&d!=="attacking")continue;let c=this.units().find(p=>d==="attacking"&&p.entity.id===s.get("orders.target")),f=c??{x:s.get("ord\
ers.x"),y:s.get("orders.y")},h=d==="moving"?gr:Ig;F(e,.6,()=>he(e,[6,5],()=>H(e,i,f,h,1.2))),W(e,f,c?D(c.traits.body)+6:7,h,1.8)}if(!this.#t)return;let{x:o,y:r}=this.#t;
y(e,(o+n.x)/2,(r+n.y)/2,Math.abs(n.x-o),Math.abs(n.y-r),`${gr}24`),k(e,gr,1)}#n(e,n={}){let o=this.recipients.slice(0,zg).map(({entity:r})=>r.id);return o.length>
0&&this.battle.controls.command(e,n,o)}};function Em(t,e){return e.filter(n=>I(t,n)<D(n.traits.body)+Ji).sort((n,o)=>I(t,n)-I(t,o))}function Zi(t,e){let n=o=>o<0?"#e6e2d4":xe(t,o);return e.having("capture_point.x").map(o=>{let r=s=>o.get(`capture_point.${s}`),i=r("progress")*t.scene.tick_ms/
1e3;return{x:r("x"),y:r("y"),radius:r("radius"),holder:r("holder"),color:n(r("holder")),takerColor:n(r("taker")),progress:O(i/(o.kind.traits.capture_point?.takes??
1))}})}var Dm=3,Fg=16,Ng=24;function Bm(t,e,{mount:n,bearing:o},r,i){let{weapon:s,ammunition:a}=n,l={...Ot(e,n),z:Mn(e,t)},d=O(I(l,r),Fg,s.range),c=B(l,o,d),f=s.high_arc?
void 0:i.find(Ze=>jg(c,Ze,d,n)),h=f?Mn(f,t)-kt(f.traits.body)/2:t.heightAt(c.x,c.y)+s.aim_above,{speed:p=1,gravity:u=0}=a.projectile??{},v=Hg(p,u,d,h-l.z,s.high_arc),
L=O(v,-ge(s.depression),ge(s.elevation)),A=(Ze,{x:pn,y:Bo})=>a.missile?t.heightAt(pn,Bo)+a.missile.altitude:l.z+Ze*Math.tan(L)-u*(Ze/(p*Math.cos(L)))**2/2,q=s.range*
(a.missile?1:Math.cos(L)),fe=a.projectile?s.range*3:q,mt=i.filter(Ze=>Math.abs(B(E,-o,Ze.x-l.x,Ze.y-l.y).y)<D(Ze.traits.body)),Nt=[l],Ht=l,Qs;for(let Ze=Dm;Ze<=
fe&&!Qs;Ze+=Dm){let pn=B(l,o,Ze),Bo={...pn,z:A(Ze,pn)},Il=t.heightAt(pn.x,pn.y);if(Ht={...pn,z:Math.max(Bo.z,Il)},Nt.push(Ht),Qs=mt.find(Nh=>_g(Nh,Bo,t)),Bo.z<=
Il)break}return{path:Nt,end:Ht,aimPoint:c,scatter:s.scatter*d/s.range,struck:Qs}}function Hg(t,e,n,o,r){if(e===0)return Math.atan2(o,n);let i=Math.sqrt(Math.max(
0,t**4-e*(e*n*n+2*o*t*t)));return Math.atan2(t*t+(r?i:-i),e*n)}function jg(t,e,n,{ammunition:o}){if(!e.course)return!1;let r=n/(o.projectile?.speed??o.missile?.
speed??Number.POSITIVE_INFINITY),i=B(E,-Ce(E,e.course),t.x-e.x,t.y-e.y),s=i.x-O(i.x,0,I(E,e.course)*r);return Math.hypot(s,i.y)-D(e.traits.body)<Ng}function _g(t,e,n){
if(!Kt(t,e))return!1;let o=Mn(t,n)-e.z;return o>=0&&(Cn(t.traits)===0||o<=kt(t.traits.body))}var Gg=[{seconds:.11,opacity:.18,width:.7},{seconds:.06,opacity:.4,width:1},{seconds:.022,opacity:1,width:1.3}],Wg=[[1,0],[.55,.5],[-.55,.5],[-1,1.1]],Am=({kind:t})=>O(
1.2+(t.traits.explodes?.radius??0)/50,1,2.6);function Ka({x:t,y:e,z:n},o){return{x:t,y:e-(n-o.heightAt(t,e))*.4}}var Xi=class{constructor(e,n,o){this.battle=e;this.
view=n;this.effects=o;this.#e=new Set(e.kinds.flatMap(({traits:{weapon:r}})=>r?.high_arc?r.ammunition:[]))}battle;view;effects;#e;draw(e,n){e.lineCap="round";for(let o of this.
view.having("projectile.x"))this.#t(e,o,n);for(let o of this.view.having("missile.x")){let r={x:o.get("missile.x"),y:o.get("missile.y")};Rm(e,r,o.get("missile.l\
ift"),2.4),this.#o(e,o,r,ge(o.get("missile.heading")),n)}e.lineCap="butt"}#t(e,n,o){let{view:r}=this,{terrain:i}=this.battle,{traits:s,name:a}=n.kind,l=ft(r,n),
d=l.z-i.heightAt(l.x,l.y);if(d<0)return;let c=this.#e.has(a),f=u=>c?Ka(u,i):u,h=f(l);if(Rm(e,l,c?0:d,Am(n)+.6),c&&this.#n(e,n),s.look?.shape==="missile"){this.#o(
e,n,h,Math.atan2(n.get("projectile.vy"),n.get("projectile.vx")),o);return}let p=Am(n)*(1+Math.min(d,400)/400);s.explodes&&Math.random()<o*40&&this.effects.shellSmoke(
h,p);for(let{seconds:u,opacity:v,width:L}of Gg)e.globalAlpha=v,H(e,f(ft(r,n,u)),h,On(s),p*L);e.globalAlpha=.45,K(e,h,p*4,On(s)),e.globalAlpha=1,w(e,h.x,h.y,p*.75,
"#fffbe8")}#n(e,n){let o=n.kind.traits.explodes?.radius??10,r=ia(this.view,n,this.battle.terrain);r&&F(e,1.2-r.seconds*.6,()=>{w(e,r.x,r.y,o*O(1-r.seconds/1.6),
"#ff5a3028"),W(e,r,o,"#ff6a4db0",1.2)})}#o(e,n,o,r,i){let{missile:s,projectile:a}=n.kind.traits,l=Math.min(40,(s?.speed??a?.speed??0)*i);for(let d=G(0,11);d<l;d+=
11)this.effects.exhaust(B(o,r,-7-d));H(e,o,B(o,r,-G(11,17)),"#ffb338",2.4),F(e,.7,()=>K(e,B(o,r,-7),8,On(n.kind.traits))),R(e,o,r,()=>{Y(e,qe(6,3,Wg),"#eef0ec"),
k(e,"#0d1218",.6)})}};function Rm(t,e,n,o){w(t,e.x+n*en.x,e.y+n*en.y,o,Pt)}var qm=1,$m=.22,Vg="#ffffffe0",Ya="#ffc857",Ug="#ff6a4d",es=class{constructor(e,n,o){this.battle=e;this.view=n;this.scenery=o;n.on("event",({name:r})=>{r==="hit"&&
(this.#t=0)})}battle;view;scenery;#e=new WeakMap;#t=$m;turnTurrets(e,n,o){this.#t+=o;for(let r of e.guns){let{facing:i,arc:s,weapon:a}=r.mount,l=ge(a.traverse),
d=e.heading+i,c=this.#e.get(r)??r.bearing,f=Ce(Ot(e,r.mount),n),h=v=>O(Wt(d,v),-s/2,s/2),p=s<x?h(f)-h(c):Wt(c,f),u=d+h(c)+O(p,-l*o,l*o);r.bearing+=O(Wt(r.bearing,
u),-l*qm,l*qm),this.#e.set(r,r.bearing)}}draw(e,n,o,r){let[i]=n.guns;if(!i)return;let s=r.flatMap(q=>q===n?[]:[this.#n(q)]),a=[...this.scenery,...s],l=Bm(this.battle.
terrain,n,i,o,a),{end:d,aimPoint:c,struck:f}=l,p=I(n,d)<I(n,c)-14&&!f?.hostile,u=f?.hostile?Ug:Vg;this.#o(e,l,i);let{explodes:v}=i.mount.ammunition;v&&(w(e,d.x,
d.y,v.radius,"#ffffff12"),k(e,"#ffffff48",.8)),p?Im(e,d,0,5,Ya):w(e,d.x,d.y,2,u);let L=zi(this.view,n.entity,i.mount),A=Math.max(9,l.scatter);F(e,p?.5:1,()=>Kg(
e,c,A,L,u,i.mount.color)),this.#t<$m&&Im(e,c,A*.6,A+4,"#ffffff")}#n(e){let{x:n,y:o,heading:r,traits:i,entity:s,velocity:a}=e,l=s.team>=0&&s.team!==this.battle.team;
return{x:n,y:o,heading:r,traits:i,hostile:l,course:l&&i.flight?a:void 0}}#o(e,{path:n},{mount:o}){let{barrel:r,high_arc:i}=o.weapon;e.beginPath();for(let s of i?
n:n.slice(Math.ceil(r/3)+2)){let{x:a,y:l}=i?Ka(s,this.battle.terrain):s;e.lineTo(a,l)}he(e,[2,7],()=>k(e,"#ffffff90",1.2))}};function Kg(t,e,n,o,r,i){let{state:s,
progress:a}=o;W(t,e,n,"#0b101860",3),s==="charging"?W(t,e,n,a<1?i:"#ffffff",2+a*1.5,a):W(t,e,n,s==="reloading"?Ya:r,1.4,a),s==="reloading"&&ue(t,"Reloading",{x:e.
x,y:e.y+n+12},Ya)}function Im(t,e,n,o,r){for(let[i,s]of[["#0b101890",3.4],[r,1.8]])for(let a=x/8;a<x;a+=x/4)H(t,B(e,a,n),B(e,a,o),i,s)}var Yg=.4,Jg=220,Qg=250,ts=class{constructor(e,n,o){this.effects=o;this.#o=On(Object.values(e.catalog).find(wo)??{}),n.on("event",({name:r,values:{x:i=0,y:s=0,heading:a=0,
damage:l=0}})=>{r==="beam"&&this.#t.push({x:i,y:s,heading:ge(a),strength:O(l/Qg)})})}effects;#e=[];#t=[];#n=[];#o;fire(e,n,o){this.#e.push({...e,heading:n,mount:o})}update(e){
for(let n of this.#n)n.age+=e/Yg;this.#n=this.#n.filter(n=>n.age<1);for(let n of this.#t.splice(0)){let o=this.#e.findIndex(l=>Zg(l,n)),[r]=o<0?[]:this.#e.splice(
o,1),i=r?Math.min(r.mount.weapon.barrel,I(r,n)):-Jg,s=B(r??n,n.heading,i),a=r?.mount.color??this.#o;this.#n.push({from:s,to:n,ends:[r?1:0,1],color:a,strength:n.
strength,age:0}),this.effects.beamImpact(n,a,n.strength)}for(let{heading:n,mount:o,...r}of this.#e.splice(0)){let i=B(r,n,o.weapon.barrel),s=B(r,n,o.weapon.range);
this.#n.push({from:i,to:s,ends:[1,0],color:o.color,strength:.5,age:0})}}draw(e){e.save(),e.lineCap="round";for(let{from:n,to:o,ends:r,color:i,strength:s,age:a}of this.#n)
for(let[l,d,c]of[[i,4.5,.25],[i,2,.8],["#ffffff",.8,1]]){let f=e.createLinearGradient(n.x,n.y,o.x,o.y);for(let[h,p]of r.entries())f.addColorStop(h,p?l:`${l}00`);
e.strokeStyle=f,e.globalAlpha=c*(1-a),e.lineWidth=d*(1+s*2)*(1-a*.6),e.beginPath(),e.lineTo(n.x,n.y),e.lineTo(o.x,o.y),e.stroke()}e.restore()}};function Zg(t,e){
let n=I(t,e);return n<30||Math.abs(Wt(Ce(t,e),e.heading))<.05+20/n}var zm=.25,ns=(t,{index:e})=>t.get(`weapons.${e}.shots`),os=class{constructor(e,n){this.battle=e;n.on("create",o=>{o.has("body.x")&&this.all.push(this.#e(o))}),
n.on("tick",()=>{n.cut&&this.#t()}),n.on("remove",o=>{let r=this.all.find(i=>i.entity===o);r&&(o.remembered||this.fading.set(r,1),this.all=this.all.filter(i=>i!==
r))})}battle;all=[];fading=new Map;get own(){return this.all.find(({entity:e})=>e.get("controls.driven"))}move(e){for(let[n,o]of this.fading)o>e/zm?this.fading.
set(n,o-e/zm):this.fading.delete(n);for(let n of this.all){let{entity:o}=n,r=tt(o),i=r.x-n.x,s=r.y-n.y,a=(l,d)=>e>0?re(l,d/e,je(8,e)):l;n.velocity={x:a(n.velocity.
x,i),y:a(n.velocity.y,s)},n.driven+=n.traits.hover?e*40:i*Math.cos(r.heading)+s*Math.sin(r.heading),n.sinceTrackMark+=I(n,r)+Math.abs(Wt(n.heading,r.heading))*10,
o.remembered||(n.age+=e);for(let l of n.guns)l.bearing=ge(o.get(`weapons.${l.mount.index}.bearing`));n.team=o.team<0?void 0:xe(this.battle,o.team),Object.assign(
n,r)}}#e(e){let n=ot(e.kind.traits,this.battle.catalog).map(r=>({mount:r,bearing:0,recoil:0,charged:0,shots:ns(e,r)})),o={velocity:E,driven:0,age:0,secondsSinceHurt:Number.
POSITIVE_INFINITY,sinceTrackMark:0};return{...tt(e),...o,entity:e,guns:n,team:void 0,health:We(e)}}#t(){this.fading.clear();for(let e of this.all){Object.assign(
e,tt(e.entity),{health:We(e.entity)});for(let n of e.guns)n.shots=ns(e.entity,n.mount)}}};var Fm=4.5,Nm=.1,rs=class{constructor(e,n,o,r){this.camera=e;this.effects=n;this.beams=o;this.sounds=r}camera;effects;beams;sounds;#e=new WeakSet;animate(e,n,o){
let{entity:r,traits:i}=e,s=We(r),a=!r.remembered&&!this.#e.has(e);r.remembered?this.#e.add(e):this.#e.delete(e),e.secondsSinceHurt=a&&s<e.health?0:e.secondsSinceHurt+
o,e.health=s;for(let c of e.guns){let f=ns(r,c.mount);c.recoil*=1-je(9,o),a&&f!==c.shots&&this.#n(e,c,n),c.shots=f,this.#t(e,c,o)}if(!a||!e.team)return;let l=c=>Math.
random()<o*c,d=I(E,e.velocity);s<.4&&l(9)&&this.effects.smoulder(B(e,e.heading,-10)),(i.tracks||i.wheels)&&e.sinceTrackMark>=Fm&&this.effects.trackMarks(e),i.hover&&
l(4+d/12)&&this.effects.downwash(e,D(i.body)*.8),e.sinceTrackMark%=Fm,n&&this.sounds.engine(i,d)}onEvent({name:e,values:n},o){let{effects:r,sounds:i,camera:s}=this,
{x:a=0,y:l=0,radius:d=0,size:c=0,on:f=0,amount:h=0}=n,p={x:a,y:l},u=v=>{i.blast(v,p),s.shake(v/12*(1-I(p,o)/350))};switch(e){case"impact":d>0?r.explosion(p,Math.
max(14,d*.8)):r.ricochet(p,f>0),u(d);break;case"destroyed":r.wreck(p,O(c,14,60)),u(O(c,14,60)*2);break;case"collected":r.sparkle(p,"#6fe88a"),i.collected(p);break;case"\
placed":r.sparkle(p,"#ffe3a0"),i.placed();break;case"hurt":s.shake(1+h/40),i.hurt();break;case"hit":case"empty":case"cooling":i[e]();break}}#t(e,n,o){let{index:r,
weapon:i}=n.mount,s=n.charged;n.charged=e.entity.get(`weapons.${r}.charging`)&&!e.entity.remembered?s+o:0,Math.floor(n.charged/Nm)>Math.floor(s/Nm)&&n.charged<i.
charge&&this.sounds.charging(n.charged/i.charge,e)}#n(e,n,o){let{mount:r,bearing:i}=n,{barrel:s,barrels:a,spacing:l}=r.weapon,d=En(r),c=Ot(e,r),f=(n.shots%a-(a-
1)/2)*l,h=B(c,i,s,f);n.recoil=d*1.2,wo(r.ammunition)?this.beams.fire(c,i,r):r.shape==="launcher"?this.effects.backblast(B(c,i,-s/2,f),i):this.effects.muzzleFlash(
h,i,d),this.sounds.shot(r,h),o&&this.camera.shake(d-1.3)}};var is="#ffb347",Hm=["#8f97a3","#b5703c","#6d7480"];function jm(t,e,n){let o=ie(e.x,e.y);F(t,.5+Math.sin(n*3)*.15,()=>K(t,e,30,is));for(let r of[...Hm,...Hm]){let i={
x:e.x+(o()-.5)*18,y:e.y+(o()-.5)*18};R(t,i,o()*x,()=>{y(t,0,0,13,7,r,1),k(t,j,.8)})}w(t,e.x,e.y,4,is),k(t,j,.8)}function _m(t,e,n){for(let o of n){let r=o.traits.
bank?.radius;r&&o.entity.team===e.team&&(he(t,[4,10],()=>W(t,o,r,is,2)),ue(t,"Bank salvage here",{x:o.x,y:o.y+62},is))}}function Gm(t,e,n){let{radius:o,color:r,takerColor:i,progress:s}=e;w(t,e.x,e.y,o,`${r}1c`),he(t,[10,7],()=>k(t,`${r}c0`,1.6)),s>0&&W(t,e,o-5,i,4,s),R(t,e,0,()=>{
H(t,E,{x:14,y:12},Pt,2),w(t,0,0,4,"#9a9d98"),k(t,j,.8);let a=l=>[0,1,2,3,4].map(d=>({x:d*5,y:l+Math.sin(d-n*6)*d*.5}));Y(t,[...a(-30),...a(-18).reverse()],r),k(
t,j,.8),H(t,E,{x:0,y:-31},j,1.8)})}function Wm(t,e,n){for(let o of e.having("pickup.x")){let r={x:o.get("pickup.x"),y:o.get("pickup.y")},{shape:i,color:s}=o.kind.
traits.look??{};if(i==="salvage"){jm(t,r,n);continue}let a=s||"#3fc463";F(t,.45+Math.sin(n*4)*.15,()=>K(t,r,22,a)),R(t,r,Math.sin(n*2)*.15,()=>{y(t,0,0,16,14,"#\
f2f4ee",2.5),k(t,j,.9),y(t,0,0,10,3.4,a),i==="repair_kit"&&y(t,0,0,3.4,10,a)})}}var Xg="#a9bfd690",ss=class{constructor(e,n,o){this.battle=e;this.camera=n;this.units=o}battle;camera;units;#e;drawGrounded(e){let n=this.#r().filter(({traits:i})=>!i.
flight);for(let i of n)i.entity.remembered||co(e,i);let{own:o,fading:r}=this.units;o&&W(e,o,D(o.traits.body)+4,"#ffffff50",1);for(let[i,s]of r)F(e,s,()=>this.#n.
draw(e,i,i));for(let i of n)this.#t(e,i);for(let i of this.#o()){let s=Cn(i.traits),a={x:i.x+s*en.x,y:i.y+s*en.y};this.#n.drawShadow(e,{...i,...a})}}drawAircraft(e){
for(let n of this.#o())this.#t(e,n)}drawPreview(e,n,o){let r=ot(n.traits,this.battle.catalog).map(i=>({mount:i,bearing:n.heading}));F(e,.85,()=>this.#n.draw(e,n,
{team:$e,guns:r,tint:o}))}drawLabels(e){let{battle:n}=this;for(let{entity:o,x:r,y:i,health:s,secondsSinceHurt:a,traits:l,team:d="#e6dfc8"}of this.#r()){if(o.remembered||
o.team<0&&a>1.5)continue;let c=D(l.body),f=i-c-8,h=O(c*1.3,28,70),p=!l.orders&&o.team>=0;if(l.health&&!(p&&s===1)&&(y(e,r,f,h+2,4.4,"#0b1018d0",2),y(e,r-h/2*(1-
s),f,h*s,2.4,d,1)),o.seat<0||l.controls?.escort)continue;let u=n.roster.has(o.seat)?"#ffffff":b(d,.45);ue(e,Pe(n,o.seat),{x:r,y:f-5},u,90)}}#t(e,n){n.entity.remembered?
F(e,.55,()=>this.#n.draw(e,n,{...n,tint:Xg})):this.#n.draw(e,n,{...n,flash:O(.4-n.secondsSinceHurt*5)});for(let{mount:o,bearing:r,charged:i}of n.guns){if(i===0)
continue;let s=B(Ot(n,o),r,o.weapon.barrel),a=3+O(i/o.weapon.charge)*8;K(e,s,a*G(1.2,1.5),o.color),K(e,s,a*.6,"#ffffff")}}get#n(){let{scale:e}=this.camera;return this.#e?.
scale!==e&&(this.#e={scale:e,sprites:new sn(e,this.battle.catalog)}),this.#e.sprites}#o(){return this.#r().filter(({traits:e})=>e.flight)}#r(){return this.units.
all.filter(e=>this.camera.isVisible(e,D(e.traits.body)+48))}};var e0=.07,as=class{constructor(e,n){this.context=e;let{battle:o,view:r,camera:i,sound:s}=e,{terrain:a}=o,l=o.scenery.map(Zn);this.#t=o,this.#n=r,this.units=new os(
o,r),this.orders=new Qi(o,()=>this.units.all),this.builder=new Yi(o,r,l,()=>this.units.all),this.#o=Ge(i.canvas,{alpha:!1}),this.#r=new Tt(ur,a,l),this.#i=new nn(
a,l),this.#s=new ho(o.scene.map,r),this.#l=new tn(this.#r,i),this.abilities=new Wi(o,()=>this.units.all),this.#e=new Ki(e,this.#l),this.#a=new po(r),this.#d=new ts(
o,r,this.#l),this.#m=new Xi(o,r,this.#l),this.#f=new rs(i,this.#l,this.#d,n),this.#c=new ss(o,i,this.units),this.#h=new es(o,r,l),this.#p=new uo(g("minimap"),ur,
a,l),this.#u=new fo(o),r.on("event",d=>{if(this.#f.onEvent(d,this.#u.at),d.name!=="beacon")return;let{seat:c=-1,x:f=0,y:h=0}=d.values;this.#a.addBeacon(c,{x:f,y:h}),
s.chime(880,1320)})}context;units;orders;builder;abilities;#e;#t;#n;#o;#r;#i;#s;#l;#a;#d;#m;#f;#c;#h;#p;#u;#y=0;#g=0;update(e){let{camera:n,sound:o,input:r}=this.
context;this.#y+=e,this.units.move(e);let{own:i,all:s}=this.units;this.#u.update(i,s),o.listener=this.#u.at;let a=O((i?.guns[0]?.mount.weapon.range??0)/1300,.25,
.5);n.follow(this.#u.at,r.pointer,a,this.#t.terrain,e),i&&this.#b(i)&&this.#h.turnTurrets(i,r.pointer,e),this.#l.particles.update(e);for(let d of s)this.#f.animate(
d,d===i,e);this.#d.update(e);let l=s.filter(({entity:d,traits:c})=>c.sight&&d.team===this.#t.team);Me(this.#t)||this.#i.update(l,s,e),this.#a.update(e)}draw(e){
let{camera:n,input:o}=this.context,{own:r,all:i}=this.units,s=this.#o,a=Zi(this.#t,this.#n);this.#r.draw(s,n,e),this.#i.draw(s);for(let d of a)n.isVisible(d,d.radius)&&
Gm(s,d,this.#y);this.#e.drawZones(s),Sc(s,this.#t,n,this.#y),_m(s,this.#t,i),this.#a.draw(s),Wm(s,this.#n,this.#y),this.orders.draw(s,o.pointer),this.#c.drawGrounded(
s),this.#l.particles.draw(s),this.#m.draw(s,e),this.#d.draw(s),this.#c.drawAircraft(s),this.#c.drawLabels(s),Oc(s,this.#t,n),this.#e.drawLabels(s,e);let l=i.filter(
({entity:d,traits:c})=>(c.orders||c.walker)&&!Me(this.#t)&&d.team!==this.#t.team);this.#a.drawEdgeArrows(s,n,l),this.builder.offer!==void 0?this.#v(s,o.pointer):
r&&this.#b(r)&&!o.shift&&this.#h.draw(s,r,o.pointer,i),!(this.#y<this.#g)&&(this.#g=this.#y+e0,this.#p.draw({crowds:this.#t.view.crowds,camera:n,fog:this.#i,exploration:this.#s,
signals:this.#a,units:i,own:r,outposts:a,gates:this.#t.zone?.gates??[]}))}#b(e){return this.#t.watched?!1:yr(e.entity)==="free"||this.context.input.held.some(n=>n!==
"scoreboard")}#v(e,n){let{builder:o}=this,r=o.siteAt(n);if(!r)return;e.beginPath();for(let{x:a,y:l}of o.anchors)e.moveTo(a+o.reach,l),e.arc(a,l,o.reach,0,x);e.fillStyle=
"#9fdcff24",e.fill();let i=o.placementError(r),s=ot(r.traits,this.#t.catalog)[0]?.weapon.range??r.traits.sight?.range;s&&he(e,[8,8],()=>W(e,r,s,"#ffffff80",1.2)),
this.#c.drawPreview(e,r,i?"#ff4a30a0":"#8cf09a60"),ue(e,i,{x:r.x,y:r.y+D(r.traits.body)+14},"#ffb4a4")}};var ls=class{constructor(e,n,o){this.battle=e;this.view=n;this.abilities=o}battle;view;abilities;element=m("div","vitals gauges panel");#e=[];update(){let n=[...this.
view.entities.values()].filter(o=>this.#t(o)).flatMap(o=>Ui(this.view,o));this.element.hidden=n.length===0,n.length!==this.#e.length&&(this.#e=n.map(()=>[m("spa\
n","caption"),m("b",""),m("div","bar")]),this.element.replaceChildren(...this.#e.flat()));for(let[o,[r,i,s]]of this.#e.entries()){let{component:a,title:l="",text:d="",
fraction:c}=n[o]??{},f=this.abilities.all.find(({name:h})=>h===a)?.letter;M(r,f?`${l} (${f})`:l),M(i,d),ae(s,c??0),s.hidden=c===void 0}}#t(e){return e.kind.placedBy?
e.get("controls.driven")!==0:e.seat>=0?e.seat===this.battle.seat:e.team<0||e.team===this.battle.team}};function ds(t,e,n,o){let r=P("card",o,m("kbd","",t<9?String(t+1):""),e,T(n));return r.dataset.kind=n,r}var cs=class{constructor(e,n){this.battle=e;this.builder=n}battle;builder;element=m("div","shop panel");#e=m("b","");#t=m("span","");#n=[];update(e){let{treasury:n,
offers:o,offer:r,full:i}=this.builder;if(this.element.hidden=!e||o.length===0,!n||this.element.hidden)return;this.#n.length===0&&this.#o();let s=n.get("builder.\
funds"),a=n.get("builder.standing"),l=n.kind.traits.builder?.limit??0;M(this.#e,String(s)),M(this.#t,`${a} of ${l} built`);for(let[d,c]of this.#n.entries())c.ariaPressed!==
String(d===r)&&(c.ariaPressed=String(d===r)),c.classList.toggle("dear",s<(o[d]?.cost??0)||i)}#o(){this.#n=this.builder.offers.map(({kind:n,cost:o},r)=>{let i=ds(
r,vo(n,this.battle.catalog),n,()=>this.builder.toggle(r));return i.append(m("b","cost",String(o))),i});let e=m("div","purse",m("span","caption","Funds"),this.#e,
this.#t);this.element.append(e,m("div","cards",...this.#n))}};var ms=class{constructor(e){this.orders=e}orders;element=m("div","squad");#e=[];update(){let{own:e,selected:n}=this.orders,o=e.some(({entity:r})=>!r.get("contro\
ls.driven"))?e:[];(o.length!==this.#e.length||o.some((r,i)=>r!==this.#e[i]?.unit))&&this.#t(o);for(let{unit:r,row:i,task:s,bar:a}of this.#e){let l=yr(r.entity)??
"",d=r.entity.get("controls.driven")?"you":"on its own";M(s,l==="free"?d:l),ae(a,We(r.entity)),i.classList.toggle("selected",n.includes(r))}}#t(e){this.#e=e.map(
n=>{let o=m("span",""),r=m("div","bar"),i=P("panel",()=>this.orders.select(n.entity),T(n.entity.kind.name),o,r);return{unit:n,row:i,task:o,bar:r}}),this.element.
replaceChildren(...this.#e.map(({row:n})=>n))}};var Vm=({units:t})=>t.own?.guns[0]?.mount.weapon.charge,hs=t=>(e,{kinds:n})=>n.some(({traits:o})=>o.controls&&o[t]),Ja=hs("walker"),Um=hs("weapons"),Km=hs("arse\
nal"),t0=hs("orders"),fs=({orders:t})=>t.own.length>1,Dn=({builder:t})=>t.offer!==void 0,n0=[["W A S D","drive",(...t)=>!Ja(...t)],["W A S D","walk",Ja],["Q E",
"slide sideways",({units:t})=>t.own?.traits.hover?.strafe],["Space","brake",(...t)=>!Ja(...t)],["Click","fire",(t,e)=>(Um(t,e)||Km(t,e))&&!Vm(t)&&!Dn(t)],["Digi\
ts, wheel","choose a weapon",Km],["Hold click","charge, release to fire",t=>Vm(t)&&!Dn(t)],["F","second weapon",({units:t})=>t.own?.guns.some(({mount:e})=>e.trigger===
"alt_fire")],["R","reload",Um],["Right click","order: move or attack",(t,e)=>t0(t,e)&&!Dn(t)],["X","order: stop",fs],["Z","order: as you were",fs],["Shift drag",
"select units",fs],["C","drive another unit",fs],["Digits","build",t=>t.builder.offers.length>0&&!Dn(t)],["Click","place",Dn],["Wheel","turn it",Dn],["Esc","put\
 it back",Dn],["V","change vehicle",(t,{kinds:e})=>e.some(({traits:n})=>(n.spawner?.units.length??0)>1)],["M","world map",(t,{zone:e})=>e],["G","beacon",(t,{kinds:e})=>e.
some(({traits:n})=>n.beacon)]];function Ym(t,e){let{abilities:n}=e;return[...n0.filter(([r,,i])=>!n.has(`Key${r}`)&&(!i||i(e,t))).map(([r,i])=>[r,i]),...n.tips]}var Jm={tracks:"Turns on the spot.",wheels:"Fast, but steers only while it rolls.",hover:"Slides sideways.",flight:"Flies over everything.",walker:"Walks in eig\
ht directions."},Qm=t=>Object.keys(Jm).find(e=>t[e]);function o0({weapon:t,ammunition:e}){return t.charge?"hold to charge, release to fire":t.high_arc?"lobs she\
lls over cover":e.missile?"follows the ground and homes":t.burst>1?`${t.burst} shots at a time`:wo(e)?"strikes at once":e.explodes?"explosive shells":"rapid fir\
e"}function r0({weapon:t,ammunition:{shot:e,explodes:n}}){let o=e?.damage??0,r=e?.up_to||(e?.damage??0),i=(t.charge?r:(o+r)/2)+(n?.damage??0),s=Math.ceil(t.magazine/
t.burst);return i*t.magazine/(s*t.charge+(s-1)*t.cooldown+t.reload||1)}function ps(t,e){let n=e[t]??{},o=ot(n,e);return{Armour:n.health?.points??0,Speed:n[Qm(n)??
"tracks"]?.speed??0,Range:o[0]?.weapon.range??0,Firepower:o.reduce((r,i)=>r+r0(i),0)}}function us(t,e,n){let o=n[t]??{},r=e.map(a=>ps(a,n)),i=Qm(o),s=ot(o,n).map(
a=>` ${T(a.name)}: ${o0(a)}.`);return Jn(ps(t,n),r,i?Jm[i]:"",...s)}var gs=class{constructor(e,n){this.battle=e;this.view=n;this.element.hidden=!0}battle;view;element=m("div","garage panel");#e=[];#t=m("div","");#n;#o=!1;get isOpen(){
return!this.element.hidden}toggle(){this.#o=!this.#o}choose(e){!this.#e[e]||this.#e[e].hidden||(this.battle.controls.command("choose",{vehicle:e}),this.#o=!1)}get chosen(){
let[e]=this.view.having("spawner.chosen");return e?.kind.traits.spawner?.units[e.get("spawner.chosen")-1]}update(e){let{catalog:n}=this.battle,o=this.view.having(
"spawner.chosen")[0]?.kind.traits.spawner?.units??[];if(this.element.hidden=o.length<2||!(this.#o||e),!this.isOpen)return;this.#e.length===0&&(this.#e=o.map((s,a)=>ds(
a,vo(s,n),s,()=>this.choose(a))),this.element.append(m("span","caption","Your next vehicle"),m("div","cards",...this.#e),this.#t));let r=this.view.having("spawn\
er.locked")[0]?.get("spawner.locked")??0;for(let[s,a]of this.#e.entries())a.hidden=!!(r>>s&1);let i=o.indexOf(this.chosen??"");if(i!==this.#n){this.#n=i;for(let[
s,a]of this.#e.entries())a.ariaPressed=String(s===i);this.#t.replaceChildren(this.chosen?us(this.chosen,o,n):"")}}};var Zm=()=>({name:m("span","caption"),value:m("b",""),bar:m("div","bar")}),ys=class{constructor(e,n){this.view=e;this.sounds=n;e.on("event",({name:o,values:{slot:r=0}})=>{
let i={empty:"#f2604a",cooling:"#ffffff"}[o];i&&this.#t[r]?.bar.animate({boxShadow:[`0 0 0 0.25rem ${i}`,"none"]},300)})}view;sounds;element=m("div","vitals pan\
el");#e=Zm();#t=[];#n;update(e){if(this.element.hidden=!e||!e.traits.health&&e.guns.length===0,!!e){e!==this.#n&&this.#o(e),M(this.#e.value,String(e.entity.get(
"health.points"))),ae(this.#e.bar,e.health),this.#e.bar.dataset.state=e.health<.35?"low":"sound";for(let{mount:n,name:o,value:r,bar:i}of this.#t){let{ammo:s,state:a,
progress:l}=zi(this.view,e.entity,n),{magazine:d,burst:c}=n.weapon,f=a==="reloading"||a==="charging";i.dataset.state==="reloading"&&a!=="reloading"&&this.sounds.
reloaded(),i.dataset.state=a,M(o,f?a:`${T(n.name)}${n.trigger==="alt_fire"?" (F)":""}`),M(r,`${Math.ceil(s/c)} / ${Math.ceil(d/c)}`),ae(i,f?l:s/d)}}}#o(e){this.#n=
e,this.#t=e.guns.map(({mount:n})=>({...Zm(),mount:n})),M(this.#e.name,T(e.entity.kind.name));for(let{mount:n,value:o,bar:r}of this.#t)o.className="ammo",r.style.
setProperty("--rounds",String(Math.ceil(n.weapon.magazine/n.weapon.burst)));this.element.replaceChildren(...[this.#e,...this.#t].flatMap(({name:n,value:o,bar:r})=>[
n,o,r]))}};var bs=class{constructor({battle:e,view:n,panels:o},r,i){this.stage=r;this.vehiclePicker=new gs(e,n),this.help=new Qt(()=>Ym(e,r)),this.arsenal=new go(e,n),this.#e=
new bo(e,n),this.#t=new ls(e,n,r.abilities),this.#n=new ys(n,i),this.#o=new ms(r.orders),this.#r=new cs(e,r.builder);let s=[this.#e.element,this.#t.element,this.#o.
element,this.#i],a=m("div","corner",...s,this.#n.element);et(e)&&o.append(this.help.element,a,this.arsenal.element,this.#r.element,this.vehiclePicker.element)}stage;vehiclePicker;help;arsenal;#e;#t;#n;#o;#r;#i=m(
"p","next panel");update(){let{own:e}=this.stage.units;this.vehiclePicker.update(!e),this.help.update(),this.#n.update(e),this.arsenal.update(e?.entity),this.#e.
update(e?.entity),this.#t.update(),this.#o.update(),this.#r.update(!this.vehiclePicker.isOpen);let{chosen:n}=this.vehiclePicker;this.#i.hidden=!e||!n||[e,...this.
stage.orders.own].some(({entity:o})=>o.kind.name===n),M(this.#i,`Next: ${T(n??"")}`)}};var Qa={drawBackdrop:ym,portraitOf:vo,statsPanelOf:us,statsOf:ps,modeDescriptions:{deathmatch:"The first team to the kill limit wins.",assault:"Lead a squad pas\
t the turrets to the enemy bunker.",defence:"Build turrets together, and outlast every wave.",duel:"One against one, with only what you own.",skirmish:"Two bala\
nced teams, with only what you own.",raid:"Bring supplies, find more, and reach a landing zone alive.",frontier:"Four zones with no end. Haul salvage home. It k\
eeps your place."},open(t){let e=new Gi(t.sound),n=new as(t,e),o=new bs(t,n,e);return{bindings:bm(t,n,o),frame(r){n.update(r),n.draw(r),o.update()}}}};var i0=new Map([["tanks",Qa],["goblins",Ic],["cards",sc]]),rt=(t="")=>i0.get(t)??Qa;var Xm=860,s0=170,a0=matchMedia("(prefers-reduced-motion: reduce)"),ws=class{constructor(e){this.canvas=e;this.fit()}canvas;x=0;y=0;scale=1;pixelBudget=3840*2160;zoom=1;spectatorTarget;#e=0;#t={
x:0,y:0};fit(){let e=Math.max(1,innerWidth),n=Math.max(1,innerHeight),o=Math.min(devicePixelRatio,Math.max(1,Math.sqrt(this.pixelBudget/(e*n)))),r=Math.ceil(e*o),
i=Math.ceil(n*o);(r!==this.canvas.width||i!==this.canvas.height)&&Object.assign(this.canvas,{width:r,height:i}),this.scale=Math.max(.5,Math.round(Math.sqrt(r*i)/
Xm*this.zoom*32)/32)}get bounds(){let e=this.canvas.width/this.scale/2,n=this.canvas.height/this.scale/2;return{left:this.x-e,right:this.x+e,top:this.y-n,bottom:this.
y+n}}get origin(){return{x:Math.round(this.canvas.width/2-(this.x+this.#t.x)*this.scale),y:Math.round(this.canvas.height/2-(this.y+this.#t.y)*this.scale)}}follow(e,n,o,r,i){
let{left:s,top:a}=this.bounds,l=(d,c,f)=>{let h=Math.min(f/2,this[d]-c-s0);return O(this.spectatorTarget?.[d]??e[d]+(n[d]-this[d])*o,h,f-h)};this.#n({x:l("x",s,
r.width),y:l("y",a,r.height)},i)}#n(e,n){let o=I(this,e)>Xm?1:je(7,n);this.x=re(this.x,e.x,o),this.y=re(this.y,e.y,o),this.#e*=1-je(9,n),this.#t={x:G(-1,1)*this.#e,
y:G(-1,1)*this.#e}}shake(e){a0.matches||(this.#e=O(e,this.#e,6))}isVisible(e,n=0){let{left:o,right:r,top:i,bottom:s}=this.bounds;return e.x>o-n&&e.x<r+n&&e.y>i-
n&&e.y<s+n}toMap(e){let{left:n,right:o,top:r,bottom:i}=this.bounds;return{x:re(n,o,e.x/innerWidth),y:re(r,i,e.y/innerHeight)}}applyTransform(e){let{x:n,y:o}=this.
origin;e.setTransform(this.scale,0,0,this.scale,n,o)}};var se=new ws(g("field")),ef;function br(t=ef){if(ef=t,g("title").hidden&&g("hub").hidden)return;let e=rt(t?.name??Ed());se.zoom=e.zoom??1,e.drawBackdrop(se,t?.
kinds??{})}addEventListener("resize",()=>br());var tf={mouse:6,touch:24},Xa=({target:t})=>t instanceof Element?t.closest("button, a"):null,nf=t=>Xa(t)?.hasAttribute("data-repeatable")??!1;function Bn(t){return t.
toggleAttribute("data-repeatable",!0),t}function Za(t){t.preventDefault(),t.stopImmediatePropagation()}function of(){let t,e=!1,n=!1,o=!1,r=l=>{l.button===0&&(e=
t!==void 0&&l0(t.press,l),n=t?.onControl??!1,o=nf(l)&&(t?.onRepeatable??!1),t={press:l,onControl:Xa(l)!==null,onRepeatable:nf(l)})},i=l=>{l.button===0&&(e||=l.detail>
1,e&&!o&&n&&Za(l))},s=l=>{e&&!o&&l.detail>0&&Xa(l)&&Za(l)},a=l=>{l.key==="Enter"&&l.repeat&&Za(l)};addEventListener("pointerdown",r,{capture:!0}),addEventListener(
"mousedown",i,{capture:!0}),addEventListener("click",s,{capture:!0}),addEventListener("keydown",a,{capture:!0})}function l0(t,e){return Math.hypot(e.clientX-t.clientX,
e.clientY-t.clientY)<=(e.pointerType==="touch"?tf.touch:tf.mouse)&&e.timeStamp-t.timeStamp<500}var lt=new ai,rf=yt("muted");function el(t){rf.value=t,lt.muted=t,M(g("mute"),t?"Sound off":"Sound on")}el(rf.value??!1);Bn(g("mute")).onclick=()=>el(!lt.muted);
addEventListener("keydown",t=>{!g("hud").hidden&&t.key.toLowerCase()==="m"&&!t.repeat&&el(!lt.muted)});for(let t of["pointerdown","keydown"])addEventListener(t,
()=>lt.unlock());var tl=yt("link");function nl(t){let e=new URLSearchParams(t.split("#")[1]),n=e.get("team")?.match(/^\d{1,4}$/)?.[0];return{code:e.get("join")??t.trim(),team:n?
Number(n):void 0}}function sf(){location.hash.startsWith("#join=")&&(tl.value=nl(location.hash),history.replaceState(null,"",location.pathname+location.search))}
sf();addEventListener("hashchange",sf);function af(t,e){let n=()=>{let o=tl.value,{standing:r}=t;!o||!r||(tl.value=void 0,r.code?.toLowerCase()!==o.code.toLowerCase()&&
t.request("enter",o).catch(le))};t.on("standing",n),addEventListener("hashchange",n,{signal:e})}function vs(t,e){let n=`${location.origin}${location.pathname}${location.
search}#join=${t}`,o=[Co("Into the smallest team",n)];e&&e.scene.teams>1&&o.push(Co("Into your team",`${n}&team=${e.team}`));let r=m("p","","Whoever opens a lin\
k takes a seat. The battle's code is ",m("b","",t),".");be("Invite to this battle",r,...o,m("div","actions",P("secondary",ne,"Done")))}function Co(t,e){let n=Re(
{value:e,readOnly:!0,onfocus:()=>n.select()}),o=$("secondary",async()=>{try{await navigator.clipboard.writeText(e)}catch{if(n.select(),!document.execCommand("co\
py"))throw new De("copy the selected link yourself")}o.replaceChildren("Copied")},"Copy");return m("div","form",m("label","field",m("span","caption",t),n),o)}function lf(t,e,n){let o=g("carried"),r=m("b","extracting"),i=e.kinds.flatMap(({traits:c})=>c.carrier??[]),s=new Set(i.flatMap(({uses:c=[]})=>c.map(({item:f})=>f))),
a=({name:c,title:f,number:h,count:p})=>{let u=(L,A)=>{let q=P("small",()=>e.controls.command(A,{item:h,count:1}),L);return q.ariaLabel=`${L} ${f}`,q.onmousedown=
fe=>fe.preventDefault(),q},v=m("li","",m("span","",f),m("b","",String(p)));return v.dataset.item=c,v.append(s.has(c)?u("Use","use_item"):m("span","")),v.append(
i.length>0?u("Drop","drop_item"):""),v},l="",d=()=>{let{carried:c}=e;if(l===JSON.stringify(c??null))return;l=JSON.stringify(c??null);let f=c?.items??[];o.hidden=
!c,o.replaceChildren(m("span","caption",c?.at_stake?"Carried, at stake":"Carried"),f.length>0?m("ul","",...f.map(a)):m("span","faint","Nothing"),r)};return d(),
t.on("carried",d,n),()=>{let c=Math.max(0,...e.view.having("carrier.extracts_at").map(h=>h.get("carrier.extracts_at"))),f=c>0?Math.ceil(e.view.secondsUntil(c)):
0;M(r,f>0?`Extracting in ${f} s`:"")}}function df({battle:t}){return!!!t?.scene.absence?.lapse_days&&!!(t?.carried?.at_stake&&t.carried.items?.length)}function cf(t,e){let n=()=>{let r=t.battle?.roster.get(t.battle.seat)?.at_stake??!1;g("leave").hidden=r,g("surrender").hidden=!r,g("share").hidden=!t.standing?.
code};n(),t.on("roster",n,e),t.on("standing",n,e),e.addEventListener("abort",ne);let o=()=>df(t)&&!t.standing?.code?" You lose all that you carry.":"";g("leave").
onclick=()=>Xe("Leave this battle?",`It goes on without you.${o()}`,"Leave",()=>t.leave()),g("share").onclick=()=>vs(t.standing?.code??"",t.battle),g("surrender").
onclick=()=>Xe("Surrender?",`It counts as a loss, and you earn nothing.${o()}`,"Surrender",()=>t.surrender())}var mf=["Abusive chat","Offensive name","Spam","Cheating","Spoiling the game","Something else"],d0=Oe.chat-Math.max(...mf.map(t=>`${t}: `.length));function ff(t,e){
let n,o=mf.map(a=>{let d=P("",()=>{n=a;for(let c of o)c.ariaPressed=String(c===d)},a);return Object.assign(d,{ariaPressed:"false"})}),i=de({id:"report",label:"S\
end report",look:"secondary danger"},async({details:a=""})=>{if(!n)throw new De("choose what happened");let l=a.trim()?`${n}: ${a.trim()}`:n,{repeat:d}=await t.
request("report",{player:e.id,reason:l});i.checkVisibility()&&c0(d)},Object.assign(m("div","tabs",...o),{role:"group",ariaLabel:"What happened"}),_e("Details, i\
f any",{name:"details",maxLength:d0,autocomplete:"off"}));i.querySelector(":scope > button")?.before(P("secondary cancel",ne,"Cancel")),be(`Report ${Gt(e)}`,m("\
p","faint","Moderators also get this player's recent chat to you, and your last battle together."),i),o[0]?.focus()}function c0(t){let e=t?"Your earlier report \
about this player is still waiting for a moderator.":"A moderator will look at it. The player is not told.",n=P("secondary",ne,"Close");be(t?"Already reported":
"Report sent",m("p","",e),m("div","actions",n)),n.focus()}var m0=[h0,p0];function $t(t,e){if(!e.name||e.id===t.welcome?.player.id)return ee(e);let n=P("player-button",()=>f0(t,e),ee(e));return n.onmousedown=o=>{o.preventDefault(),
o.stopPropagation()},Object.assign(n,{ariaHasPopup:"dialog"})}function f0(t,e){let n=m0.map(r=>r(t,e)).map(({hint:r,control:i})=>m("div","player-action",m("p","\
faint",r),i)),o=P("secondary",ne,"Close");be(Gt(e),...n,m("div","actions",o)),o.focus()}function h0(t,e){let n=async o=>{try{await t.request(o,{player:e.id})}finally{
ne()}oe(o==="block"?"Blocked. You can undo that under Privacy.":"Unblocked.")};return t.blocks(e.id)?{hint:"You have blocked this player.",control:$("secondary \
unblock",()=>n("unblock"),"Unblock")}:{hint:"Their chat, requests and invitations stop reaching you, and any friendship ends. They are not told.",control:$("sec\
ondary danger block",()=>n("block"),"Block")}}function p0(t,e){return{hint:"Ask a moderator to look at what they have said or done.",control:P("secondary report",
()=>ff(t,e),"Report")}}var hf=100,Mo=class{constructor(e,n,o,r=[]){this.client=e;this.list=n;this.signal=o;this.labelled=r;o.addEventListener("abort",()=>n.replaceChildren()),e.on("bl\
ocked",()=>this.#n(),o)}client;list;signal;labelled;#e=new Map;#t=0;get lastId(){return[...this.#e.keys()].at(-1)}receive(e){if(!(e.id&&this.#e.has(e.id))){e.id&&
this.#e.set(e.id,e);for(let n of[...this.#e.keys()].slice(0,-hf))this.#e.delete(n);this.#r(this.#o(e))}}clear(){this.#t++,this.#e.clear(),this.list.replaceChildren()}async loadHistory(e){
let n=this.#t,o=new Set(this.#e.keys()),{lines:r}=await this.client.request("chat_history",{channel:e});if(n===this.#t){let i=[...this.#e].filter(([s])=>!o.has(
s)).map(([,s])=>s);this.clear();for(let s of[...r,...i])this.receive(s)}return[...this.#e.values()]}async send(e,n,o){let r=n.value.trim();n.value="";try{if([...r].
length>Oe.chat)throw new De(`a line may have at most ${Oe.chat} characters`);r&&await this.client.request("say",{channel:e,text:r,player:o})}catch(i){n.value||=
r,this.#r(m("li","refusal",wt(i)))}}#n(){for(let e of this.list.querySelectorAll("[data-from]"))this.client.blocks(e.dataset.from??"")&&e.remove();for(let[e,{from:n}]of this.#e)
this.client.blocks(n.id)&&this.#e.delete(e)}#o({channel:e,from:n,to:o,text:r,time:i}){let s=n.id===this.client.welcome?.player.id,a=this.labelled.includes(e)?m(
"span","caption",`${T(e)} `):"",l=s&&o?[m("span","faint","To "),$t(this.client,o)]:[$t(this.client,n)],d=m("li",`${e}${s?" own":""}`,a,...l," ",m("bdi","",r));return d.
dataset.from=n.id,Object.assign(d,{title:i?Ke(i):""})}#r(e){if(this.signal.aborted)return;let{list:n}=this,o=n.scrollHeight-n.scrollTop-n.clientHeight<30;n.append(
e),n.childElementCount>hf&&n.firstElementChild?.remove(),o&&(n.scrollTop=n.scrollHeight)}};var ol="Tab: to others";function ks(t,e,n){let o=Object.assign(m("label","caption",e),{id:"battle-channel",htmlFor:"battle-line"});return{channel:t,label:o,box:Re(
{id:"battle-line",className:"",placeholder:n,autocomplete:"off"})}}function pf(t,e){let n=new Mo(t,g("battle-lines"),e,["team","party","clan","whisper"]),o=g("b\
attle-say"),r=ks("battle","All","Tab: to your team"),i=ks("team","Team",ol),s=ks("party","Party",ol),a=ks("clan","Clan",ol),l=Object.assign(m("button",""),{hidden:!0}),
d=r,c=u=>{d=u,o.replaceChildren(d.label,d.box,l),o.hidden=!1,d.box.focus()},f=()=>{d.box.blur(),o.hidden=!0,o.replaceChildren()};e.addEventListener("abort",f);let h=u=>{
u.channel!=="lobby"&&n.receive(u)};t.on("chat",h,e);let p=u=>{!u.code.endsWith("Enter")||u.repeat||(u.preventDefault(),c(u.shiftKey?i:r))};addEventListener("key\
down",p,{signal:e}),addEventListener("mousedown",f,{signal:e}),o.onmousedown=u=>u.stopPropagation(),o.onkeydown=u=>{if(u.stopPropagation(),u.key==="Escape"&&f(),
u.key!=="Tab")return;u.preventDefault();let v=[r,i,...t.party?.id?[s]:[],...t.profile?.clan_tag?[a]:[]];c(v[v.indexOf(d)+1]??r)},o.onsubmit=u=>{u.preventDefault(),
n.send(d.channel,d.box),f()}}function dt(t,e,...n){M(g("problem"),t),M(g("problem-detail"),e),g("remedies").replaceChildren(...n.map(([o,r],i)=>P(i?"secondary":"primary",()=>r(),o))),Be("pr\
oblem")}function uf(t,e,n){let{code:o,reason:r,refusal:i}=t;if(o===st.wrongProtocol)dt("This page is out of date","The server runs another version.",["Reload",()=>location.
reload()]);else if(o===st.replaced)dt("Playing elsewhere","Another window or device took over this player.",["Play here",e],["Play as somebody else",n]);else if(o===
st.banned){let s=ua(i?.message??r,i?.retry_after);dt("This account is banned",s,["Try again",e],["Use another account",n])}else if(o===st.kicked)dt("Removed by \
an operator",r,["Come back",e]);else if(i){let s=i.code==="unavailable"?"The server is busy":"Not signed in";dt(s,Un(i),["Try again",e])}else dt("Connection los\
t",wn(t),["Reconnect",e])}var gf="http://www.w3.org/2000/svg",u0={grass:"#5d8f45",dirt:"#8a6c45",sand:"#d2b673",rock:"#85857f",snow:"#e6edf3",mud:"#55502f"};function yf(t,e){let n=g("wor\
ld-map"),o=()=>{n.hidden=!n.hidden||!t.battle?.zone},r,i=()=>{let{battle:s}=t;g("show-world").hidden=!s?.zone,n.replaceChildren(...s?.zone?g0(s,s.zone):[]),s?.zone&&
s.zone.name!==r&&Ae(s.zone.title),r=s?.zone?.name};i(),t.on("battle",i,e),t.on("gateRefused",({message:s})=>oe(Le(s)),e),g("show-world").onclick=o,n.onclick=o,Kn(
e)("keydown",({code:s,repeat:a,ctrlKey:l,metaKey:d,altKey:c})=>{!(a||l||d||c)&&(s==="KeyM"||s==="Escape"&&!n.hidden)&&o()}),e.addEventListener("abort",()=>{n.hidden=
!0})}function g0(t,e){let n=t.scene.world?.zones??[],o=Math.max(...n.map(({column:s})=>s))+1,r=Math.max(...n.map(({row:s})=>s))+1,i=m("div","chart",y0(n,e,o,r));
return i.style.setProperty("--columns",String(o)),i.style.setProperty("--rows",String(r)),i.append(...n.map(s=>b0(s,e))),[m("h3","","World map"),i]}function y0(t,e,n,o){
let r=document.createElementNS(gf,"svg");return r.setAttribute("viewBox",`-0.5 -0.5 ${n} ${o}`),r.setAttribute("preserveAspectRatio","none"),t.forEach((i,s)=>{for(let a of t.
slice(s+1).filter(l=>bf(i,l))){let l=document.createElementNS(gf,"path");l.setAttribute("d",`M${i.column} ${i.row}L${a.column} ${a.row}`),l.classList.toggle("ne\
ar",i===e||a===e),r.append(l)}}),r}var bf=(t,e)=>t.gates?.find(n=>n.to===e.name);function b0(t,e){let n=m("div",t===e?"zone here":"zone",m("b","",t.title));return n.
style.gridArea=`${t.row+1} / ${t.column+1}`,n.style.setProperty("--ground",u0[t.texture??""]??"#85857f"),n.append(m("p","",t.description??"")),t===e?n.append(m(
"i","","You are here")):bf(e,t)&&n.append(m("i","","Through a gate from here")),n}var It="balance",wf=(t,e)=>t&&Object.hasOwn(t,e)?t[e]:void 0,wr=(t,e)=>wf(t,e)??0,ze=(t,e)=>{let n=wf(t,e);return n&&n!==e?n:T(e)};function cn({currencies:t,items:e,
counted_items:n,bundles:o,loot:r}){let i=[t,e,n,o,r].flatMap(s=>s??[]);return Object.fromEntries(i.map(({name:s,title:a})=>[s,a]))}function zt(t,e,n){return!e||
e===It?pe(t):m("span","quantity",`${t.toLocaleString("en")} ${ze(n,e)}`)}var vf=t=>t.flatMap((e,n)=>n>0?[", ",e]:[e]),An=(t,e)=>vf(Object.entries(t??{}).map(([n,
o])=>zt(o,n,e)));function vr(t,e){let n=Object.entries(t).map(([o,r])=>m("span",r<0?"loss":"gain",`${Ur(r)} ${ze(e,o)}`));return vf(n)}function mn(t,e,n){let o=An(
e,n);return o.length>0?[t,...o]:[]}var Cs=t=>new URL(t,location.href).href.replace(/^http/,"ws");var rl=[25,50,100,200,400,800],kf=5,w0=250,v0="Drag or WASD: look round \xB7 Click a unit: follow \xB7 Wheel: zoom \xB7 Tab: scores";function il(t,e,n){return Object.
assign(document.createElement(t),{id:e,ariaLabel:n})}var Ms=class{constructor(e,n,o,r){this.viewer=e;this.spectatorCamera=n;let{leave:i,linkTo:s}=o,a=P("small r\
eplay",()=>this.#P(s?.(e.showing?.battle??"")??""),"Share");a.hidden=!s,this.#o.append(...rl.map(l=>new Option(`${l/100}\xD7`,String(l)))),this.#l=m("div","pane\
l",m("div","replay",this.#e,this.#n,this.#t,this.#o),m("div","",m("b","live","Live"),this.#r,this.#i,a,m("small","",v0))),this.#l.id="watch-bar",g("hud").append(
this.#l,this.#s);for(let l of["share","surrender"])g(l).hidden=!0;Object.assign(g("leave"),{hidden:!i,onclick:i??null}),this.#h(r),e.on("showing",l=>this.#x(l)),
e.on("roster",()=>this.#k()),e.on("refused",()=>{this.#a=void 0}),e.on("paused",({paused:l,message:d=""})=>this.#w(l&&"Paused",Le(d))),e.on("ended",l=>this.#C(l,
P("primary",o.replay,"Watch the replay"))),r.addEventListener("abort",()=>{clearTimeout(this.#d),ne(),this.#l.remove(),this.#s.remove(),delete g("hud").dataset.
watching})}viewer;spectatorCamera;#e=Object.assign(Bn(P("",()=>this.#y())),{id:"watch-toggle"});#t=Object.assign(m("span",""),{id:"watch-time"});#n=Object.assign(
il("input","watch-seek","Time"),{type:"range"});#o=il("select","watch-speed","Speed");#r=il("select","watch-side","Watch as");#i=Object.assign(Bn(P("small",()=>this.
spectatorCamera.followNext())),{id:"watch-follow",title:"Follow the next player (N)"});#s=Object.assign(m("div","panel"),{id:"watch-verdict",hidden:!0});#l;#a;#d;#m=!1;#f=!1;#c="";get wantsScoreboard(){
return this.#f||this.#s.classList.contains("final")}update(e){let{showing:n,battle:o}=this.viewer;if(!n||!o)return;let r=this.#a??(e||n.tick),i=(a=0)=>Ye(Math.floor(
(a-(n.first??0))*o.scene.tick_ms/1e3));this.#m||(this.#n.valueAsNumber=r),M(this.#t,`${i(r)} / ${i(n.last)}`);let{followed:s}=this.spectatorCamera;M(this.#i,s?`\
Following ${s}`:"Free camera")}#h(e){let{viewer:n}=this;this.#n.oninput=()=>this.#v(this.#n.valueAsNumber),this.#n.onpointerdown=()=>{this.#m=!0},this.#n.onlostpointercapture=
()=>{this.#m=!1},this.#o.onchange=()=>n.cue({speed:Number(this.#o.value)}),this.#r.onchange=()=>n.cue(JSON.parse(this.#r.value));for(let r of["change","pointeru\
p"])this.#l.addEventListener(r,({target:i})=>{i instanceof HTMLElement&&(r==="change"||i.tagName!=="SELECT")&&i.blur()});addEventListener("keydown",r=>this.#p(r),
{signal:e});let o=()=>{this.#f=!1};for(let r of["keyup","blur"])addEventListener(r,o,{signal:e})}#p(e){let o={Space:()=>{e.repeat||this.#y()},ArrowLeft:()=>this.#b(
-kf),ArrowRight:()=>this.#b(kf),ArrowUp:()=>{e.repeat||this.#g(1)},ArrowDown:()=>{e.repeat||this.#g(-1)},KeyN:()=>this.spectatorCamera.followNext(),Tab:()=>{this.#f=
!0}}[e.code];!o||e.target!==document.body||e.ctrlKey||e.metaKey||e.altKey||(e.preventDefault(),o())}get#u(){return this.viewer.showing?.live?void 0:this.viewer.
showing}#y(){let e=this.#u;e&&this.viewer.cue({paused:!e.paused,...e.tick===e.last&&{tick:e.first}})}#g(e){let n=this.#u&&rl[rl.indexOf(this.#u.speed)+e];n&&this.
viewer.cue({speed:n})}#b(e){let n=this.viewer.battle?.scene.tick_ms;!this.#u||!n||(this.#n.valueAsNumber+=Math.round(e*1e3/n),this.#v(this.#n.valueAsNumber))}#v(e){
this.#a=e,!this.#d&&(this.viewer.cue({tick:e}),this.#d=setTimeout(()=>{this.#d=void 0,this.#a!==void 0&&this.#a!==e&&this.#v(this.#a)},w0))}#x(e){let{live:n,first:o,
last:r,tick:i,paused:s,speed:a,seat:l,ending:d}=e;i===this.#a&&(this.#a=void 0),g("hud").dataset.watching=`${n?"live":"replay"} ${l<0?"team":"seat"}`,Object.assign(
this.#n,{min:o??0,max:r??0});let c=s?"Play":"Pause";this.#e.dataset.does=c,this.#e.title=c,this.#e.ariaLabel=c,this.#o.value=String(a),this.#k(),d&&i===r?this.#C(
d):n||this.#w(!1)}#k(){let{showing:e,battle:n}=this.viewer;if(!e||!n)return;let o=[...e.teams.map(r=>[Cf(n,r),JSON.stringify({team:r})]),...(e.seats??[]).map(r=>[
`Seat of ${Pe(n,r)}`,JSON.stringify({seat:r})])];o.join()!==this.#c&&this.#r.replaceChildren(...o.map(([r,i])=>new Option(r,i))),this.#c=o.join(),this.#r.value=
JSON.stringify(e.seat<0?{team:e.team}:{seat:e.seat}),this.#r.disabled=o.length<2}#C({result:e,message:n=""},...o){let{battle:r}=this.viewer,i=r&&e&&e.winner>=0&&
`${Cf(r,e.winner)} won`,s=n?Le(n):e?.explanation??"";this.#w(i||(e?"Draw":"Battle stopped"),s,...o),this.#s.classList.add("final")}#w(e,...n){this.#s.hidden=!e,
this.#s.classList.remove("final"),this.#s.replaceChildren(m("b","",e||""),...n)}#P(e){be("Share this replay",m("p","","Whoever opens the link and signs in can w\
atch it, as any side."),Co("Link",e),m("div","actions",P("secondary",ne,"Done")))}};function Cf(t,e){if(e===-1)return"All-seeing";if(e>=t.scene.teams)return"The\
 attackers";if(pt(t.scene))return Pe(t,e);let[n,...o]=[...t.roster.values()].filter(({seat:i})=>t.teamOf(i)===e);if(!n)return`Team ${e+1}`;let r=o.length>0?` +${o.
length}`:"";return`Team ${e+1} (${n.name}${r})`}var kr=.1,k0=1;function xs(t,e,n){Object.assign(window,{foglinePicture:t});let o=performance.now();function r(i){if(e.aborted)return;requestAnimationFrame(r);let s=(i-
o)/1e3;o=i,n(s>k0?s:O(s,0,kr),i)}Be("battle"),requestAnimationFrame(r)}var Ps=["kills","deaths","damage"],Mf="record.";function xo(t){let e=[],n=[];for(let o of t.entities.values()){o.has("score.points")&&(e[o.team]=o.get("score.po\
ints"));let r=[...o.kind.slots.keys()].filter(i=>i.startsWith(Mf));r.length!==0&&(n[o.seat]=Object.fromEntries(r.map(i=>[i.slice(Mf.length),o.get(i)])))}return{
scores:e,seats:n}}var Cr=(t,e)=>1+(t??[]).filter(n=>n>(t?.[e]??0)).length,sl=(t,e,n)=>m("tr",e,...n.map(o=>m(t,"",o)));function Ts(t,{scores:e,seats:n,titles:o=[]},r){
let i=C0(n),s=(h,p="")=>n?.[h]?.[p]??0,a=t.scene.parameters?.bots!=="off"&&!t.scene.absence?.lapse_days,l=Array.from({length:t.scene.seats},(h,p)=>p).filter(h=>a||
t.roster.has(h)||s(h,"deaths")>0).sort((h,p)=>s(p,i[0])-s(h,i[0])),d=h=>{let p=t.roster.get(h),u=r&&p?.player&&p.name&&h!==t.seat?$t(r,{id:p.player,name:p.name,
clan_tag:p.clan_tag}):Pe(t,h);return p?.forfeited||s(h,"forfeited")?m("span","",u," (gave up)"):p?.away?m("span","",u," (away)"):u},c=[...i.map(T),...o.length>0?
["Titles"]:[]],f=(h,...p)=>{let u=o.filter(q=>q.seat===h).map(({title:q,description:fe})=>Object.assign(m("span","tag",q),{title:fe??""})),v=i.map(q=>String(s(h,
q))),L=t.roster.has(h)?"":"bot",A=h===t.seat?"own":L;return sl("td",A,[...p,...v,...o.length>0?[m("div","titles",...u)]:[]])};if(pt(t.scene)){let h=u=>e?.[u]??0,
p=l.sort((u,v)=>h(v)-h(u)).map(u=>{let v=ht(m("b","place",String(Cr(e,u))),Qn(t,u));return f(u,m("span","",v,d(u)),m("b","",String(h(u))))});return[m("table","e\
veryone",sl("th","",["Player","Score",...c]),...p)]}return kn(t).map(h=>{let p=l.filter(L=>t.teamOf(L)===h).map(L=>f(L,d(L))),u=m("caption","",ut(t,h),m("b","",
String(e?.[h]??0))),v=m("table","",u,sl("th","",["Player",...c]),...p);return ht(v,xe(t,h))})}function C0(t){let e=new Set(t?.flatMap(o=>Object.keys(o??{})));e.
delete("forfeited");let n=o=>Ps.includes(o)?Ps.indexOf(o):Ps.length;return[...e].filter(o=>Ps.includes(o)||t?.some(r=>r?.[o])).sort((o,r)=>n(o)-n(r))}function xf(t,{
titles:e=[]}){return e.filter(({seat:n})=>n===t.seat).map(({title:n,description:o=""})=>m("div","panel",m("b","",n),o))}var M0=12,Ss=class{constructor(e,n,o){this.battle=e;this.view=n;this.sound=o;n.on("tick",()=>{n.cut&&(this.#n=void 0,this.#o=[],this.#r=0)});let r=Array.from({length:e.
scene.unseated_teams??0},(l,d)=>e.scene.teams+d),i=pt(e.scene)?kn(e).slice(0,2):[...kn(e),...r];this.#e=i.map(l=>({team:l,name:m("span","caption",ut(e,l)),value:m(
"b",""),bar:m("div","bar")}));let[s="",...a]=this.#e.map(({team:l,name:d,value:c,bar:f})=>ht(m("div","score",d,c,f),xe(e,l)));g("scores").replaceChildren(s,g("c\
lock"),...a)}battle;view;sound;#e;#t="";#n;#o=[];#r=0;#i=Number.NEGATIVE_INFINITY;update(){let{view:e}=this,[n]=e.having("match.ends_at"),[o]=e.having("waves.wa\
ve"),r=n?.get("match.ends_at"),i=n?.get("match.score_limit");M(g("time"),r?Ye(e.secondsUntil(r)):"\u221E"),pt(this.battle.scene)&&this.#l();for(let{team:d,name:c,
value:f,bar:h}of this.#e){let u=e.having("score.points").find(A=>A.team===d)?.get("score.points")??0,v=this.#a(d),L=d>=this.battle.scene.teams;h.parentElement?.
toggleAttribute("hidden",L&&!o),o&&L?(M(c,"Wave"),M(f,`${o.get("waves.wave")} / ${o.get("waves.total")}`),ae(h,o.get("waves.wave")/o.get("waves.total",1))):v!==
void 0?(M(c,`${this.#s(d)} base`),M(f,`${Math.ceil(v*100)}%`),ae(h,v)):(M(f,String(u)),ae(h,i?u/i:0))}let s=this.#a(this.battle.team),a="";o?a="Hold the base":s!==
void 0?a="Destroy their base":i&&(a=`First to ${i}`),a&&a!==this.#t&&Ae(a),this.#t=a;let l=a;o?l=this.#m(o):s!==void 0&&(l=this.#d()),M(g("goal"),l),this.#f(),this.#c(
s??0)}#s(e){return Me(this.battle)?ut(this.battle,e):e===this.battle.team?"Our":"Their"}#l(){let{battle:e}=this,{scores:n}=xo(this.view),o=kn(e).sort((i,s)=>(n?.[s]??
0)-(n?.[i]??0)),r=Me(e)?o:[e.team,...o.filter(i=>i!==e.team)];for(let[i,s]of this.#e.entries())s.team=r[i]??s.team,M(s.name,`${_t(Cr(n,s.team))} \xB7 ${ut(e,s.team)}`),
s.name.parentElement&&ht(s.name.parentElement,xe(e,s.team))}#a(e){let n=this.view.having("garrison.fallen").find(i=>i.team===e),o=n?.kind.traits.garrison?.base??
"";if(!n||!this.battle.catalog[o]?.health)return;if(n.get("garrison.fallen"))return 0;let r=this.view.having("health.points").find(i=>i.team===e&&i.kind.name===
o);return r?We(r):1}#d(){let e=this.view.having("score.points"),n=kn(this.battle).map(r=>e.find(i=>i.team===r)?.get("score.points")),o=new Set(n).size===1&&rt(this.
battle.scene.game).tieBreak;return o?`${n.join(" : ")} \xB7 ${o}`:`Points ${n.join(" : ")}`}#m(e){let n=e.get("waves.wave"),o=e.get("waves.alive"),r=e.get("wave\
s.next_at");return n>(this.#n??n)&&(Ae(n===e.get("waves.total")?"The last wave":`Wave ${n}`),this.sound.chime(392,311,262)),this.#n=n,o||!r?`${o} attacking`:`Ne\
xt wave in ${Ye(this.view.secondsUntil(r))}`}#f(){let e=Zi(this.battle,this.view),n=e.map(({holder:o})=>o);if(!(n.join()===this.#o.join()&&g("outposts").childElementCount===
n.length)){for(let[o,r]of this.#o.entries()){if(Me(this.battle)||r===n[o]||![r,n[o]].includes(this.battle.team))continue;let i=r!==this.battle.team;Ae(i?"Outpos\
t taken":"Outpost lost"),this.sound.chime(...i?[440,660]:[440,330])}this.#o=n,g("outposts").replaceChildren(...e.map(({color:o})=>ht(m("i",""),o)))}}#c(e){e<this.#r&&
-this.view.secondsUntil(this.#i)>M0&&(this.#i=this.view.tick,Ae("Our base is under attack"),this.sound.chime(622,440,622,440)),this.#r=e}};var x0=5,P0=7e3,Po=class{constructor(e,n,o,r){this.battle=e;this.view=n;this.sound=o;this.client=r;this.#e=new Ss(e,n,o),g("feed").replaceChildren(),M(g("fate"),
"Get ready"),n.on("event",i=>this.#o(i))}battle;view;sound;client;#e;#t="";update(e,n){let{view:o}=this;M(g("ping"),e===void 0?"":`${e} ms`),this.#e.update(),this.#n(
n);let r=o.having("controls.driven").some(s=>s.get("controls.driven")),i=o.having("spawner.respawn_at")[0]?.get("spawner.respawn_at");g("respawn").toggleAttribute(
"hidden",r||!i),M(g("countdown"),`Back in ${Math.max(1,Math.ceil(o.secondsUntil(i??0)))}`)}#n(e){if(g("scoreboard").toggleAttribute("hidden",!e),!e||g("scoreboa\
rd").querySelector(".player-button:hover"))return;let n=xo(this.view),o=JSON.stringify([n,...this.battle.roster]);o!==this.#t&&g("scoreboard").replaceChildren(...Ts(
this.battle,n,this.client)),this.#t=o}#o({name:e,values:{killer:n=-1,victim:o=-1,reason:r=0,amount:i=0,count:s=0}}){(e==="hurt"||e==="killed")&&rt(this.battle.scene.
game).hasExpendableUnits||(e==="hurt"&&g("wound").animate({opacity:[Math.min(1,.3+i/120),0]},450),e==="killed"&&o>=0&&this.#r(n,o),e==="banked"&&(Ae(`${s} banke\
d`),this.sound.chime(523,659,784,1047)),!(e!=="place_refused"&&e!=="order_refused")&&(Ae((e==="place_refused"?Om:Lm)[r]??"Refused"),this.sound.buzz()))}#r(e,n){
let{battle:o}=this,r=e<0||e===n,i=c=>ht(m("b","",Pe(o,c)),Qn(o,c)),{killVerb:s="destroyed"}=rt(o.scene.game),a=r?[i(n),` was ${s}`]:[i(e),` ${s} `,i(n)],l=m("li",
e===o.seat||n===o.seat?"own":"",...a),d=g("feed");d.append(l),d.childElementCount>x0&&d.firstElementChild?.remove(),setTimeout(()=>l.remove(),P0),n===o.seat?M(g(
"fate"),T(s)+(r?"":` by ${Pe(o,e)}`)):e===o.seat&&(Ae(`${Pe(o,n)} ${s}`),this.sound.chime(523,659,784))}};function Pf(t,e,n,o,r){let i=t.playback(e),s=g("panels");s.replaceChildren();let a=new ao({battle:e},se,g("minimap"),AbortSignal.abort()),l=rt(e.scene.game),d=()=>{
se.zoom=(l.zoom??1)*n.zoom};d();let c=l.open({battle:e,view:i,camera:se,sound:lt,input:a,panels:s}),f=new Po(e,i,lt);n.attach(e,i),xs(i,r,h=>{let p=t.showing?.paused?
1:(t.showing?.speed??100)/100;d(),se.fit(),lt.listener=se,i.advance(),n.update(),c.frame(Math.min(h*p,Math.max(h,kr))),f.update(void 0,o.wantsScoreboard),o.update(
i.frame.tick)})}var Sf={KeyW:{x:0,y:-1},KeyA:{x:-1,y:0},KeyS:{x:0,y:1},KeyD:{x:1,y:0}},T0=110,S0=40,O0=4,al=[.5,.7,1,1.4],E0=150,Os=class{zoom=1;#e;#t;#n;#o;#r=new Set;#i;#s=0;constructor(e){
let n=Kn(e);n("keydown",({code:o,ctrlKey:r,metaKey:i,altKey:s})=>{o in Sf&&!r&&!i&&!s&&this.#r.add(o)}),n("keyup",({code:o})=>this.#r.delete(o)),n("blur",()=>this.#r.
clear()),n("pointerdown",o=>this.#f(o)),n("pointermove",o=>this.#c(o)),n("pointerup",o=>this.#h(o)),n("wheel",({deltaY:o,target:r})=>{r===se.canvas&&this.#p(-Math.
sign(o))}),e.addEventListener("abort",()=>{se.spectatorTarget=void 0})}get followed(){let e=this.#n??-2;return this.#e&&e>=0?Pe(this.#e,e):this.#o&&T(this.#o.kind.
name)}attach(e,n){let o=this.#e;(e.team!==o?.team||e.seat!==o.seat)&&(this.#n=void 0,se.spectatorTarget=void 0),this.#e=e,this.#t=n,this.#o=void 0}update(){let e=[
...this.#r].flatMap(n=>Sf[n]??[]);if(e.length>0){let n=o=>se[o]+e.reduce((r,i)=>r+i[o]*T0,0);this.#m({x:n("x"),y:n("y")})}if(this.#n??=this.#d(),!this.#o||this.#t?.
entities.get(this.#o.id)!==this.#o){let n=this.#l.filter(({seat:o})=>o>=0&&o===this.#n);this.#o=n.find(o=>o.get("controls.driven"))??n.find(o=>o.kind.traits.controls)??
n[0]}this.#o&&(se.spectatorTarget=tt(this.#o))}followNext(){let e=this.#a;this.#n=e.find(n=>n>(this.#n??-2))??e[0],this.#o=void 0}get#l(){return this.#t?.having(
"body.x").filter(e=>!e.remembered)??[]}get#a(){return this.#l.flatMap(({seat:e})=>e<0?[]:e).sort((e,n)=>e-n)}#d(){let e=this.#e;if(!e)return;let n=({seat:r,team:i})=>et(
e)?r===e.seat:r>=0&&(Me(e)||i===e.team),o=this.#l.filter(r=>r.kind.traits.controls&&n(r)).map(({seat:r})=>r);return o.find(r=>e.roster.has(r))??o[0]}#m(e){this.#n=
-2,this.#o=void 0,se.spectatorTarget=e}#f({target:e,offsetX:n,offsetY:o,clientX:r,clientY:i}){let s=g("minimap"),a=this.#e?.terrain;e===se.canvas&&(this.#i={from:{
x:r,y:i},moved:!1}),!(e!==s||!a)&&this.#m({x:n/s.clientWidth*a.width,y:o/s.clientHeight*a.height})}#c({clientX:e,clientY:n}){let o=this.#i;if(!o||!o.moved&&I(o.
from,{x:e,y:n})<O0)return;let r=se.toMap(o.from),i=se.toMap({x:e,y:n});se.x+=r.x-i.x,se.y+=r.y-i.y,this.#m({x:se.x,y:se.y}),this.#i={from:{x:e,y:n},moved:!0}}#h({
clientX:e,clientY:n}){let o=this.#i?.moved===!1;if(this.#i=void 0,!o)return;let r=s=>I(tt(s),se.toMap({x:e,y:n})),[i]=this.#l.sort((s,a)=>r(s)-r(a));i&&r(i)<S0&&
(this.#n=i.seat,this.#o=i)}#p(e){performance.now()-this.#s<E0||(this.#s=performance.now(),this.zoom=al[O(al.indexOf(this.zoom)+e,0,al.length-1)]??1)}};var L0=4,D0=500;function ll(t,e){let n=new AbortController,o=0;e.addEventListener("abort",()=>n.abort());function r(l,d){n.abort();let c=t.leave?[["Back",t.leave]]:
[];dt("Cannot watch",l,...c,["Try again",()=>s(d)])}function i(l,d){let{refusal:c,code:f}=l;c||f!==1001&&f!==1006||o===L0?r(wn(l),d):(setTimeout(()=>s(d),D0*2**
o),o++)}async function s(l){if(e.aborted)return;n.abort(),n=new AbortController;let{signal:d}=n;Be("opening");try{let c=await t.ticket();d.aborted||a(c,l,d)}catch(c){
if(!(c instanceof Ee))throw c;d.aborted||r(wt(c),l)}}function a(l,d,c){let f=new jo({url:Cs("watch"),ticket:l,cue:d});Object.assign(window,{viewer:f});let h=new Os(
c),p=new Ms(f,h,{...t,replay:()=>s({})},c),u=new AbortController;c.addEventListener("abort",()=>{f.close(),u.abort()}),f.on("battle",v=>{o=0,u.abort(),u=new AbortController,
Pf(f,v,h,p,u.signal)}),f.on("refused",v=>le(new Ee(v))),f.on("closed",v=>i(v,B0(f)??d))}s({})}function B0({showing:t,battle:e}){if(!t)return;let{live:n,team:o,seat:r,
speed:i,paused:s}=t;return n?{team:o}:{team:o,seat:r,speed:i,paused:s,tick:e?.view.frame.tick||t.tick}}var dl=yt("watch"),cl=(t,e)=>`#${t}=${encodeURIComponent(e)}`,Ls=t=>new URLSearchParams(location.hash.slice(1)).get(t),Ds=(t,e)=>Object.assign(m("a","watch","Wa\
tch"),{href:cl(t,e)});function Of(t){location.hash=cl("replay",t)}function Ef(){let t=["replay","friend"].find(Ls);return t?(dl.value={way:t,id:Ls(t)??""},history.
replaceState(null,"",location.pathname+location.search),!0):!1}var Es=Ls("ticket"),Lf=new EventTarget;Ef();addEventListener("hashchange",()=>{if(Ls("ticket")!==
Es){location.reload();return}Ef()&&Lf.dispatchEvent(new Event("link"))});function Df(){return Es&&ll({ticket:async()=>Es},new AbortController().signal),!!Es}function Bf(t,e,n){
let o,r=()=>{o?.abort(),o=void 0,dl.value=void 0},i=()=>{let s=dl.value;if(!s||!t.standing)return;if(t.standing.state==="in_battle"){r(),oe("Leave your battle b\
efore you watch another.");return}let a=s.way==="friend"?{player:s.id}:{battle:s.id},l=async()=>{let{ticket:c,battle:f}=await t.request("watch",a);return a={battle:f},
c},d=()=>{r(),e()};o?.abort(),o=new AbortController,ll({ticket:l,leave:d,linkTo:c=>new URL(cl("replay",c),location.href).href},o.signal)};t.on("standing",()=>{o||
i()}),t.on("battle",r),Lf.addEventListener("link",i,{signal:n}),n.addEventListener("abort",()=>{o&&r()})}var Rn=(t,e,n)=>m("div","",m("span","caption",t),m("b","",e),m("span","faint",n)),So=t=>m("span",t<0?"loss":"gain",Ur(t));function Af(t,e={}){if(t.unpaid==="pri\
vate")return[To(qf)];let{amount:n,earnings:o=[],balance:r,quest:i,item:s}=t,a=o.map(d=>`${T(d.for)} ${d.amount}`).join(" \xB7 "),l=[Rn("Earned",pe(n),a),Rn("Bal\
ance",pe(r),"")];for(let[d,c]of Object.entries({...t.currencies,...t.items}))l.push(Rn(ze(e.goods,d),So(c),""));if(t.brought||t.kept){let d=c=>A0(c,e.goods);l.push(
Rn("Brought home",d(t.kept),`You took in: ${d(t.brought).toLowerCase()}`))}return t.rated&&l.push(Rn("New rating",String(t.rating),So(t.rating_change??0))),i&&l.
push(Rn("Quest",t.completed?"Completed":"Not completed",e.quest??"")),s&&l.push(Rn("Prize",ze(e.goods,s),"")),t.unpaid&&l.push(To(R0(t))),t.spared&&l.push(To("A\
 server fault kept your side from playing, so this costs you no rating.")),l}function A0(t,e){return Object.entries(t??{}).map(([o,r])=>`${ze(e,o)} \xD7 ${r}`).
join(" \xB7 ")||"Nothing"}var Rf="Giving up earns nothing.",qf="A private battle pays nothing and changes no rating.",To=t=>m("p","unpaid",t);function R0({unpaid:t,
seconds:e,least_seconds:n=0}){let o=Uo(n),r=Uo(Math.min(e,n-1));return{forfeit:Rf,left:"You left before the end, which earns nothing and costs nothing.",no_opponent:"\
With bots off, a battle pays only if another person plays against you.",short_battle:`This battle was too short to pay. It must last at least ${o}.`,short_stay:`\
You played for ${r}, and it takes at least ${o} to be paid.`,idle:"You pressed no key and gave no order, so this battle pays nothing.",no_reward:"This mode pays\
 nothing for this outcome.",inventory_full:"You had no room for some of the items that you earned.",wallet_full:"Your wallet is full, so it could not take all t\
hat you earned."}[t??""]??"This battle pays nothing."}function $f({reason:t,result:e},n=!1){return n?[To(qf)]:t==="forfeited"?[To(Rf)]:e||t==="settled"?[]:[To("\
A battle that is stopped pays nothing and changes no rating.")]}function If(t,e,n,{standing:o,reward:r,titles:i,isPrivate:s}){let{result:a,reason:l,message:d}=n,c=$0(e,n,r);M(g("verdict"),c),g("verdict").dataset.verdict=c;let h=a?
z0(e,a):l==="settled"?"The battle goes on without you":"";M(g("verdict-detail"),d?Le(d):h),M(g("verdict-explanation"),a?.explanation??""),g("verdict-explanation").
hidden=!a?.explanation,g("replay").hidden=l!=="finished"&&l!=="stopped",g("replay").onclick=()=>Of(e.id),g("honours").replaceChildren(...a?xf(e,a):[]);let p=a??
o;g("results").replaceChildren(...p?Ts(e,p,t):[]),g("results").hidden=!p,g("reward").replaceChildren(...r?Af(r,i):$f(n,s)),Be("result")}var q0={win:"Victory",draw:"\
Draw",loss:"Defeat"};function $0(t,{result:e,reason:n},o){return o?.outcome==="late"?"Battle over":n==="settled"?q0[o?.outcome??""]??"Out of the battle":e?I0(t,
e):n==="forfeited"?"Surrendered":"Battle stopped"}function I0(t,{winner:e,tied:n,scores:o}){if(Me(t))return e<0?"Draw":"Battle over";if(e===t.team)return"Victor\
y";if(e<0&&(n?.includes(t.team)??!0))return"Draw";let r=Cr(o,t.team);return pt(t.scene)&&r>1?`${_t(r)} place`:"Defeat"}function z0(t,{winner:e,tied:n}){if(n)return`${new Intl.
ListFormat("en").format(n.map(r=>ut(t,r)))} tie for first`;if(e<0)return"";let o=ut(t,e);return pt(t.scene)?`${o} wins`:`${o} ${e<t.scene.teams?"hold":"take"} t\
he field`}var zf=new _("last-battle"),Ff=()=>!g("verdict").closest("[data-screen]")?.hidden,Bs=class{constructor(e,n){this.client=e;e.on("battle",r=>this.#n(r)),e.on("ros\
ter",r=>this.#n(r)),e.on("standing",()=>{e.battle&&this.#n(e.battle)}),e.on("reward",r=>this.#o(r));let o=()=>{this.#e?.ended&&!Ff()&&this.#t(void 0)};addEventListener(
"pagehide",o,{signal:n})}client;#e=zf.value;show(e,n){let o=this.#e;return o?.id!==e.battle||o.player!==this.client.welcome?.player.id?!1:(this.#t({...o,ended:e,
standing:n?xo(n.view):o.standing}),this.#l(),(e.result||e.reason==="settled")&&!o.reward&&!o.isPrivate&&this.#s(o),o.reward&&!o.titles&&this.#i(o.reward),!0)}resume(){
return this.#e?.ended!==void 0&&this.show(this.#e.ended)}#t(e){this.#e=e,zf.value=e}#n({id:e,seat:n,team:o,scene:r,roster:i}){let{game:s,mode:a,teams:l,seats:d,
parameters:c,absence:f}=r,h=this.#e?.id===e?this.#e:void 0;this.#t({id:e,seat:n,team:o,scene:{game:s,mode:a,teams:l,seats:d,parameters:c,absence:f},player:this.
client.welcome?.player.id,occupants:i.size>0?[...i.values()]:h?.occupants??[],isPrivate:h?.isPrivate||!!this.client.standing?.code,reward:h?.reward})}#o(e){this.#r(
e.battle,{reward:e}),this.#e?.ended&&this.#i(e)}#r(e,n){this.#e?.id===e&&(this.#t({...this.#e,...n}),Ff()&&this.#l())}#i({battle:e,game:n,quest:o,currencies:r,items:i,
brought:s,kept:a}){!o&&!r&&!i&&!s&&!a||this.client.request("catalog",{game:n}).then(l=>{let d={quest:l.quests?.find(({name:c})=>c===o)?.title,goods:cn(l)};this.#r(
e,{titles:d})},()=>{})}#s({id:e,scene:n}){this.client.request("history",{game:n.game}).then(({battles:o})=>{let r=o?.find(({battle:i})=>i===e);r&&this.#o(r)},()=>{})}#l(){
let e=this.#e;if(!e?.ended)return;let n=e.occupants.map(r=>r.seat===e.seat?{...r,away:!1}:r),o=new Map(n.map(r=>[r.seat,r]));If(this.client,{...e,roster:o,teamOf:r=>Io(
r,e.scene.teams)},e.ended,e)}};var fn=new _("wish"),Mr=new _("awaits-seat");async function hn(t,e){fn.value=e,e.way==="queue"?await t.request("queue",{game:e.game,mode:e.mode,tags:e.tags}):e.
way==="attempt"?await t.request("attempt",{game:e.game,quest:e.quest}):(Mr.value=!0,Be("joining"),t.play(e.game,e.mode,e))}var F0=.026;function Nf(t,e,n,o,r,i){let s=new gn(e.view),a=g("panels");a.replaceChildren();let l=rt(e.scene.game);o.zoom=l.zoom??1;let d=l.open({battle:e,view:s,
camera:o,sound:r,input:n,panels:a}),c=new Po(e,s,r,t),f=lf(t,e,i);n.bindings=d.bindings;let h=0;xs(s,i,(p,u)=>{h=re(h,Math.min(p,kr),.02),h>F0&&(o.pixelBudget=o.
canvas.width*o.canvas.height/2,h=0),o.fit(),s.advance(u),d.frame(p);let{left:v,right:L,top:A,bottom:q}=o.bounds;e.controls.look(o.x,o.y,L-v,q-A),n.aim(),f(),c.update(
t.ping,n.held.includes("scoreboard"))})}var As=new _("battle"),Hf=()=>As.value,Rs=class{constructor(e,n,o){this.client=e;this.showHub=n;this.#n=new Bs(e,o),e.on("battle",r=>this.#r(r)),e.on("ended",r=>this.#s(
r)),e.on("refused",r=>this.#l(r)),e.on("standing",({other:r,code:i})=>{(r||i)&&(fn.value=void 0)}),o.addEventListener("abort",()=>this.#i()),g("change").onclick=
n,g("again").onclick=()=>this.#o()}client;showHub;#e;#t;#n;begin(){if(As.value=void 0,g("again").hidden=!fn.value,Mr.value){this.#o();return}this.#n.resume()||this.
showHub()}#o(){let e=fn.value;e?.way!=="play"&&this.showHub(),e&&hn(this.client,e).catch(le)}#r(e){let{client:n}=this,o=this.#t?.battle,r=o?.id!==e.id&&!o?.leadsTo(
e);if(o&&(r||o.team!==e.team)&&this.#i(),As.value=e.id,Mr.value=void 0,!this.#e){let i=new AbortController;this.#e={input:new ao(n,se,g("minimap"),i.signal),stop:i},
pf(n,i.signal),cf(n,i.signal),yf(n,i.signal)}this.#t?.stop.abort(),this.#t={battle:e,stop:new AbortController},Nf(n,e,this.#e.input,se,lt,this.#t.stop.signal)}#i(){
let e=this.#t?.battle;return this.#t?.stop.abort(),this.#e?.stop.abort(),this.#t=void 0,this.#e=void 0,e}#s(e){As.value=void 0;let n=this.#i();g("again").hidden=
!fn.value,!(e.reason!=="left"&&this.#n.show(e,n))&&(this.showHub(),e.message&&oe(Le(e.message)))}#l(e){if(Mr.value=void 0,this.#e)return;let n=Un(e);if(e.code===
"party_too_big")dt("The party is too big",n,["Choose again",this.showHub]);else if(/^(unknown|bad)_/.test(e.code))dt("No such battle",n,["Choose again",this.showHub]);else{
let o=(this.client.party?.members.length??0)>1?"The party cannot go yet":"No seat";dt(o,n,["Try again",()=>this.#o()],["Back",this.showHub])}}};var N0=2**31-1;function jf(t,e){let n=Object.assign(m("p","refusal"),{id:"muted",role:"status"}),o,r=()=>{clearTimeout(o);let{until:i=0,reason:s=""}=t.profile?.
mute??{},a=i*1e3-Date.now();n.hidden=a<=0,M(n,n.hidden?"":`You are muted until ${Ke(i)}. ${Le(s)}`),n.hidden||(o=setTimeout(r,Math.min(a,N0)))};return t.on("pro\
file",r,e),e.addEventListener("abort",()=>clearTimeout(o)),r(),n}var qs=class{constructor(e,n){this.client=e;this.box=n;Object.assign(this.element,{id:"whisper-to",ariaLabel:"Whisper to",required:!0}),this.element.append(new Option(
"Whisper to\u2026","")),this.element.onchange=()=>this.#r(this.element.value),n.addEventListener("focus",()=>{this.#o||=this.#n!==""}),this.element.onfocus=()=>this.
offerFriends()}client;box;element=m("select","entry");#e=new Map;#t=new Map;#n="";#o=!1;dropBlocked(){for(let[e,n]of this.#e)this.client.blocks(e)&&(e===this.#n&&
(this.#i(""),this.#o=!1),n.remove(),this.#e.delete(e))}offerFriends(){for(let e of this.client.friends?.friends??[])this.#s(e)}get chosen(){return this.#n}choose(e){
this.#s(e),this.#r(e.id)}note({from:e,to:n}){if(!n)return;let o=e.id===this.client.welcome?.player.id?n:e;this.client.blocks(o.id)||(this.#s(o),!this.#o&&document.
activeElement!==this.box&&this.box.value===""&&this.#i(o.id))}#r(e){this.#o=!0,this.#i(e)}#i(e){this.#n!==""&&(this.#t.set(this.#n,this.box.value),this.box.value=
this.#t.get(e)??""),this.#n=e,this.element.value=e}#s(e){let n=this.#e.get(e.id)??this.element.appendChild(new Option("",e.id));n.text=Gt(e),this.#e.set(e.id,n)}};var H0=5e3,ml=new _("chat-read",Ue),Oo=class{constructor(e,n,o,{client:r,signal:i,select:s}){this.channel=e;this.button=P("",()=>s(this),n,this.#e),this.button.
dataset.channel=e,this.list=Object.assign(m("ol","lines"),{id:`${e}-lines`,role:"log"}),this.log=new Mo(r,this.list,i),this.box=Re({id:`${e}-line`,ariaLabel:"Yo\
ur message",placeholder:o,autocomplete:"off"}),this.form=m("form","form",this.box,m("button","small","Send")),this.pane=m("div","chat-pane",this.list,this.form)}channel;button;pane;list;log;box;form;#e=m(
"span","unread");#t=0;get unread(){return this.#t}set unread(e){this.#t=e,M(this.#e,e>0?String(Math.min(e,99)):"")}},$s=class{constructor(e,n,o){this.client=e;this.
clan=n;this.signal=o;let r={client:e,signal:o,select:c=>this.#i(c)};this.#e={lobby:new Oo("lobby","Lobby","Say something",r),party:new Oo("party","Party","To yo\
ur party",r),clan:new Oo("clan","Clan","To your clan",r),whisper:new Oo("whisper","Whispers","Whisper",r)};let{lobby:i,party:s,clan:a,whisper:l}=this.#e,d=Object.
values(this.#e);this.#t=new qs(e,l.box),l.form.prepend(this.#t.element),a.pane.prepend(this.#n);for(let c of d)c.form.onsubmit=f=>{f.preventDefault(),c.log.send(
c.channel,c.box,c===l?this.#t.chosen:void 0)};g("chat").replaceChildren(m("div","tabs",...d.map(c=>c.button)),jf(e,o),...d.map(c=>c.pane)),this.#o=i,this.#i(i),
this.#a(s,e.party?.id!==void 0),this.#a(a,!1),e.on("chat",c=>this.#d(c)),e.on("party",({id:c})=>this.#a(s,c!==void 0)),e.on("blocked",()=>this.#t.dropBlocked()),
e.on("reconnected",()=>{this.#c(l),this.#c(a)}),n.onChange(()=>this.#f(),o),this.#c(l)}client;clan;signal;#e;#t;#n=Object.assign(m("bdi","clan-message"),{title:"\
Message of the day"});#o;#r;show(){this.#i(this.#o)}whisperTo(e){this.#t.choose(e),this.#i(this.#e.whisper),this.#e.whisper.box.focus()}#i(e){this.#o=e;for(let n of Object.
values(this.#e))n.button.ariaPressed=String(n===e),n.pane.hidden=n!==e;this.#t.offerFriends(),e.list.scrollTop=e.list.scrollHeight,this.#s(e)}#s(e){e.unread=0,e.
log.lastId&&(ml.value={...ml.value,[this.#l(e)]:e.log.lastId})}#l({channel:e}){return`${this.client.welcome?.player.id} ${e}`}#a(e,n){e.button.hidden=!n,!n&&(e.
log.clear(),e.box.value="",e.unread=0,e===this.#o&&this.#i(this.#e.lobby))}#d(e){let n=Object.values(this.#e).find(({channel:o})=>o===e.channel);n&&(n.log.receive(
e),this.#t.note(e),n===this.#o?this.#s(n):!this.#m(e)&&n!==this.#e.lobby&&n.unread++)}#m({from:e}){return e.id===this.client.welcome?.player.id}#f(){let e=this.
clan.status?.clan;M(this.#n,e?.message??""),e?.id!==this.#r&&(this.#r=e?.id,this.#a(this.#e.clan,!1),this.#a(this.#e.clan,e!==void 0),this.#c(this.#e.clan))}async#c(e){
if(e.button.hidden||this.signal.aborted)return;let n;try{n=await e.log.loadHistory(e.channel)}catch{setTimeout(()=>this.#c(e),H0);return}for(let r of n)this.#t.
note(r);if(e===this.#o){this.#s(e);return}let o=n.findIndex(({id:r})=>r===ml.value?.[this.#l(e)]);e.unread=n.slice(o+1).filter(r=>!this.#m(r)).length}};var _f=300,j0=5e3,Is=class{constructor(e,n){this.client=e;this.signal=n;e.on("clan_changed",()=>this.invalidate()),e.on("reconnected",()=>this.invalidate()),e.on(
"profile",({clan_tag:o})=>{this.status&&o!==this.status.clan?.tag&&this.invalidate()})}client;signal;status;#e=new EventTarget;#t=!0;#n=!1;onChange(e,n){this.#e.
addEventListener("change",e,{signal:n})}set(e){this.status=e,this.#e.dispatchEvent(new Event("change"))}invalidate(){this.#t=!0,setTimeout(()=>this.refreshIfStale(),
_f)}async refreshIfStale(){if(!this.#t||this.#n||this.signal.aborted||g("hub").hidden)return;this.#t=!1,this.#n=!0;let e=_f;try{this.set(await this.client.request(
"clan_status"))}catch{this.#t=!0,e=j0}this.#n=!1,setTimeout(()=>this.refreshIfStale(),e)}};var _0={rating:0,wins:0,draws:0,losses:0,items:{},loadout:[],quests:{},next_grant:0},zs=class{constructor(e,n,o,r,i,s){this.client=e;this.game=n;this.economy=o;
this.host=r;this.signal=i;this.profile=s;this.skin=rt(n.name),this.kinds={...n.kinds,...o.kinds},this.items=o.items??[],this.titles=cn(o);let a=l=>{this.profile=
l};e.on("profile",a,i)}client;game;economy;host;signal;profile;skin;kinds;items;titles;get career(){return this.profile.careers?.[this.game.name]??_0}reactive(e,n){
let o=m("div",e,...n()),r=JSON.stringify(this.profile),i=()=>{r!==JSON.stringify(this.profile)&&o.replaceChildren(...n()),r=JSON.stringify(this.profile)};return this.
client.on("profile",i,this.signal),o}item(e){return this.items.find(n=>n.name===e)}levelOf(e){return this.career.items?.[e.name]??0}moneyIn(e){return e===It?this.
profile.balance:wr(this.profile.currencies,e)}countOf(e){return wr(this.career.inventory,e.name)}stockOf(e){return`${this.countOf(e).toLocaleString("en")} of ${e.
stack.toLocaleString("en")}`}kindOf(e){return(e.levels[this.levelOf(e)-1]??e.levels[0])?.kind??e.name}portraitOf(e){return this.skin.portraitOf(this.kindOf(e),this.
kinds)}modeTitle(e){return this.game.modes?.find(n=>n.name===e)?.title??T(e)}questTitle(e){return this.economy.quests?.find(n=>n.name===e)?.title??T(e)}};var Gf=()=>P("secondary",ne,"Cancel");function Wf(t,{name:e,title:n}){let o=async({password:i=""})=>{await t.request("unlink",{method:e,password:i}),ne(),oe("Th\
at way to sign in is removed.")},r=e==="password"?[vn("Password")]:[];be(`Remove ${n}?`,m("p","","It will no longer sign in to this account, and your other devi\
ces will be signed out."),de({id:"unlink",label:"Remove",look:"secondary danger"},o,...r),Gf())}function Vf(t,e,n){let o=async({name:s="",password:a=""})=>{let l=t.
next("closed");try{await t.request("delete_account",{name:s,password:a})}catch(d){if(!(d instanceof Ee&&d.code==="closed")||(await l).refusal?.code!=="bad_token")
throw d}n()},r=[_e("Type your name",{name:"name",required:!0,autocomplete:"off",spellcheck:!1})];e.methods?.includes("password")&&r.push(vn("Password"));let i=[
ee({name:e.name})," and all that it owns will be erased. Nobody can undo this."];be("Delete your account?",m("p","","The account ",...i),de({id:"confirm-deletio\
n",label:"Delete for good",look:"secondary danger"},o,...r),Gf())}var J=(t,e="")=>m("header","heading",m("h3","",t),m("p","faint",e));function qn(t,e,n=""){return Object.assign(e,{disabled:t,title:t?n:""})}function Fe(t){let e=m(
"div","stack"),n=async()=>{e.replaceChildren(m("p","faint loading","Loading\u2026"));try{e.replaceChildren(...await t())}catch(o){e.replaceChildren(m("p","refus\
al",wt(o)),P("small",n,"Try again"))}};return n(),e}var ct=class{constructor(e){this.titles=e;let n=m("thead","",this.#t("th","",e.map(o=>o.replace(/^#/,""))));
this.element=m("div","panel list",m("table","",n,this.#e))}titles;element;#e=m("tbody","");add(e,n=""){this.#e.append(this.#t("td",n,e))}#t(e,n,o){let r=i=>this.
titles[i]?.startsWith("#")?"number":"";return m("tr",n,...o.map((i,s)=>m(e,r(s),i)))}};function Fs(t,e,n){return Fe(async()=>{let o=new ct(t),r,i=async()=>{let l;
do{let d=await n(r);l=d.rows,r=d.next}while(l.length===0&&r);for(let d of l)o.add(d);return s.hidden=!r,l.length},s=$("small",i,"Show older");return await i()>0?
[o.element,s]:[m("p","faint",e)]})}var fl={name:"account",title:"Account",open:t=>[Fe(async()=>{let e=await Ho(location.href);return[t.reactive("stack",()=>[...G0(t,e),W0(t,e),U0(t),K0(t),V0(t)])]})]},
Eo=(t,e,...n)=>m("section","panel box",J(t,e),...n);function G0({client:t,profile:e},n){let o=a=>e.methods?.includes(a),r=async a=>{let l=await Yr(a,"link");l&&
(await t.request("link",l),oe("You can now sign in to this account from anywhere."))},i=n.filter(({name:a,start:l})=>l&&!o(a)).map(a=>$("secondary provider",()=>r(
a),`Continue with ${a.title}`));if(!o("password")&&n.some(({name:a})=>a==="password")){let a=async({name:l="",password:d=""})=>{await t.request("link",{method:"\
password",name:l,password:d}),oe("You can now sign in with this name and password.")};i.unshift(de({id:"link",label:"Register"},a,Yn(e.name),Ko("Password")))}let s=[];
if(i.length>0&&e.guest?s.push(Eo("Keep your account","A guest lives in this browser alone. Register to play anywhere, with all that you own.",...i)):i.length>0&&
s.push(Eo("Add a way to sign in","",...i)),o("password")){let a=async({old:d="",password:c=""})=>{await t.request("change_password",{old:d,new:c}),oe("Your pass\
word is changed.")},l=[vn("Present password","old"),Ko("New password")];s.push(Eo("Password","Changing it signs out your other devices.",de({id:"change-password",
label:"Change"},a,...l)))}return s}function W0({client:t,profile:e},n){let o=e.methods??[],r=s=>n.find(a=>a.name===s),i=o.map(s=>{let a=r(s)??{name:s,title:T(s)},
l=!o.some(c=>c!==s&&r(c)),d=P("small",()=>Wf(t,a),"Remove");return d.dataset.unlink=s,m("div","linked-login",a.title,qn(l,d,"Add another way first."))});return i.
length>0?Eo("Your ways to sign in","The last one cannot be removed.",...i):""}function V0({client:t,profile:e,host:n}){let r=Object.assign(P("secondary danger",
()=>Vf(t,e,()=>n.session.signOut("Your account is deleted.")),"Delete account"),{id:"delete-account"});return Eo("Delete your account","This erases it with all \
that it owns.",m("div","actions",r))}function U0({client:t,profile:e}){let n=async({name:r=""})=>{let i=await t.request("rename",{name:r});oe(`You are now ${i.name}\
.`)},o=e.methods?.includes("password")?"It is also the name that you sign in with.":"What other players see.";return Eo("Name",o,de({id:"rename",label:"Rename"},
n,Yn(e.name)))}function K0({client:t,profile:e,host:n}){let{session:o}=n,r=()=>e.guest?wa(e.name,()=>o.signOut()):o.signOut(),i=async()=>{await t.request("sign_\
out_everywhere"),oe("Your other devices are signed out.")},s=Object.assign(P("secondary",r,"Sign out"),{id:"sign-out"}),a=e.guest?Object.assign(P("secondary",()=>o.
switchPlayer(),"Switch player"),{id:"switch-player"}):$("secondary",i,"Sign out other devices");return m("div","actions",s,a)}var Uf={name:"arena",title:"Arena",appliesTo:({quests:t})=>!!t?.length,open:t=>[t.reactive("stack",()=>Y0(t))]},hl=({career:t},e)=>(t.quests?.[e]?.completed??0)>
0;function Y0(t){let e=t.economy.quests??[],n=e.filter(({name:r})=>hl(t,r)).length,o=m("div","bar progress");return ae(o,n/e.length),[J("Arena",`Set battles aga\
inst bots. You have completed ${n} of ${e.length}.`),o,m("div","wares",...e.map(r=>J0(t,r)))]}function J0(t,e){let n=t.career.quests?.[e.name],o=(e.needs??[]).filter(
d=>!hl(t,d)).map(d=>`\u201C${t.questTitle(d)}\u201D`),r=hl(t,e.name),i=[...e.win?[m("li","","Win the battle")]:[],...(e.goals??[]).map(d=>Z0(d,n))],s=()=>hn(t.client,
{way:"attempt",game:t.game.name,quest:e.name}),a="";r?a=m("span","tag gain","Completed"):n&&(a=m("span","tag",ke(n.attempts,"attempt")));let l=m("article",`pane\
l ware quest${o.length>0?" locked":""}`,m("header","",m("div","",m("b","",e.title),m("p","caption",t.modeTitle(e.mode))),a),m("div","stack tight",m("p","faint",
e.story),m("ul","",...i)),m("footer","",m("span","",...r?[pe(e.repeat)]:Q0(t,e),...mn(" and ",r?e.repeat_gives:e.gives,t.titles)),o.length>0?m("span","faint",`A\
fter ${o.join(" and ")}`):$("small bright",s,r?"Again":"Start")));return l.dataset.quest=e.name,l}function Q0(t,e){let n=t.item(e.item);if(n&&t.levelOf(n)===0)return[
pe(e.reward),` and ${n.title}`];if(!n?.price||n.starter)return[pe(e.reward)];let o=m("span","faint",` with the price of ${n.title}, which you own`);return n.currency?
[pe(e.reward)," and ",zt(n.price,n.currency,t.titles),o]:[pe(e.reward+n.price),o]}function Z0({statistic:t,at_least:e,at_most:n},o){let r=[e?`at least ${e}`:"",
n===void 0?"":`at most ${n}`],i=o?.last?.[t],s=i!==void 0&&i>=(e??0)&&i<=(n??i),a=i===void 0?"":m("span",s?"gain":"loss",` \xB7 last time ${i}`);return m("li","",
`${T(t)}: ${r.filter(Boolean).join(", ")}`,a)}var Kf={name:"bank",title:"Bank",appliesTo:({daily_grant:t,rewards:e,items:n,quests:o,counted_items:r,bundles:i,currencies:s=[]})=>t>0||s.length>1||[e,n,o,r,i].
some(a=>a?.length),open:t=>[...t.economy.daily_grant>0?[J("Bank"),X0(t)]:[],J("Ledger","Everything that has changed your money or your items."),t.reactive("",()=>[
ey(t)])]};function X0(t){let{client:e,game:n,economy:o,signal:r}=t,i=Object.assign($("primary",()=>e.request("bank",{game:n.name}),"Claim"),{id:"claim"}),s=m("s\
pan","faint"),a=()=>{let c=t.career.next_grant-Date.now()/1e3;i.hidden=c>0,M(s,c>0?`Claimed. The next is due in ${bt(c)}.`:"Yours to take, once a day.")};a(),e.
on("profile",a,r);let l=setInterval(a,1e3);r.addEventListener("abort",()=>clearInterval(l));let d=m("div","",m("span","caption","Daily grant"),m("b","",pe(o.daily_grant)),
s);return m("div","panel figures grant",d,i)}function ey(t){return Fs(["When","What","#Amount","#Balance"],"Nothing yet.",async e=>{let{lines:n,next:o}=await t.
client.request("ledger",{before:e});return{rows:(n??[]).map(i=>[Ke(i.time),ty(t,i),i.amount?So(i.amount):"",pe(i.balance)]),next:o}})}function ty(t,e){let n=e.game===
t.game.name?t.titles:void 0,o=vr(e.currencies??{},t.titles),r=vr(e.items??{},n),i=o.length>0&&r.length>0?", ":"",s=m("div","",...o,i,...r);return m("div","ledge\
r-line",m("bdi","",iy(t,e)),s)}function ny(t,{game:e,mode:n,quest:o}){let r=e===t.game.name;return o?`Quest: ${r?t.questTitle(o):T(o)}`:n?`Battle: ${t.client.welcome?.
games?.find(({name:s})=>s===e)?.modes?.find(({name:s})=>s===n)?.title??T(n)}`:"Battle"}var oy=new Map([["buy","Bought"],["upgrade","Upgraded"],["sell","Sold"],[
"consume","Used"]]),ry=new Map([["brought","Taken into battle"],["kept","Brought home"],["earned","Earned in battle"]]);function iy(t,e){let{kind:n,detail:o="",
reason:r}=e;if(n==="bank")return"Daily grant";if(n==="battle")return ny(t,e);let i=oy.get(n);if(i){let[a,l=""]=o.split("/");return`${i}: ${ze(a===t.game.name?t.
titles:void 0,l)}`}let s=ry.get(n);return[s??T(n),r||(s?"":o)].filter(Boolean).join(": ")}async function Ft({client:t,host:e},n,...o){e.clan.set(await t.request(n,...o))}function gt(t,e,n,o,...r){return $(e,()=>Ft(t,o,...r),n)}function Lo({host:t},e,n,o){
let r=m("div","stack clan-part"),i,s=new AbortController,a=()=>{let{status:l}=t.clan;!l||o.aborted||i===JSON.stringify([e(l)])||(i=JSON.stringify([e(l)]),s.abort(),
s=new AbortController,r.replaceChildren(...n(l,s.signal)))};return a(),t.clan.onChange(a,o),o.addEventListener("abort",()=>s.abort()),r}var Ns=({name:t,tag:e})=>ee(
{name:t,clan_tag:e}),Hs=({size:t,open:e})=>`${t} of ${Oe.clanMembers} members. ${e?"Anybody can join.":"New members apply or are invited."}`,xr=(t,e,...n)=>m("s\
ection","panel box",J(t,e),...n),Pr=(...t)=>m("div","row-actions",...t);var Yf=["member","officer","leader"];function Jf(t,e,n){let o=r=>Lo(t,({clan:i})=>i,({clan:i})=>i?r(i):[],n);return[o(r=>[m("header","heading",m("h3","",Ns(r)),
m("p","faint",Hs(r))),r.message?Object.assign(m("bdi","panel clan-message",r.message),{id:"clan-message"}):"",...sy(t,r),ay(t,r,e)]),e==="member"?"":dy(t),o(r=>[
m("div","actions",...cy(t,r,e))])]}function js(t,e,n,o,r){return P(t,()=>Xe(n,o,e,()=>r().catch(le)),e)}function sy(t,{applicants:e,invited:n}){let o=(r,i,s)=>{
let a=new ct(["Player","#"]);for(let l of i??[])a.add([ee(l),Pr(...s(l.id))]);return i?.length?[J(r),a.element]:[]};return[...o("Applicants",e,r=>[gt(t,"small b\
right accept","Accept","clan_invite",{player:r}),gt(t,"small refuse","Refuse","clan_remove",{player:r})]),...o("Invited",n,r=>[gt(t,"small","Withdraw","clan_rem\
ove",{player:r})])]}function ay(t,{members:e},n){let o=new ct(["Member","Role","#"]);for(let r of e??[]){let i=r.id===t.profile.id,s=i?[]:ly(t,r,n);o.add([ee({name:r.
name}),T(r.role),Pr(...s)],i?"own":"")}return Object.assign(o.element,{id:"clan-members"})}function ly(t,e,n){let{id:o,name:r}=e,i=[P("small whisper",()=>t.host.
whisperTo(e),"Whisper")];if(n==="leader"&&e.role==="member"&&i.push(gt(t,"small promote","Promote","clan_promote",{player:o,role:"officer"})),n==="leader"&&e.role===
"officer"){let s=()=>Ft(t,"clan_promote",{player:o,role:"leader"});i.push(js("small lead","Make leader","Pass the lead to this officer?",r,s),gt(t,"small demote",
"Demote","clan_promote",{player:o,role:"member"}))}if(Yf.indexOf(n)>Yf.indexOf(e.role)){let s=()=>Ft(t,"clan_remove",{player:o});i.push(js("small remove","Remov\
e","Remove this member?",r,s))}return i}function dy(t){let e=async({name:r=""})=>{let i=await t.client.request("online"),s=[...t.client.friends?.friends??[],...i.
players??[]],a=new Set(s.filter(l=>l.name===r.trim()).map(({id:l})=>l));await Ft(t,"clan_invite",{name:r}).catch(l=>{let[d]=a;if(l.code!=="not_found"||!d||a.size>
1)throw l;return Ft(t,"clan_invite",{player:d})})},n=async({message:r=""})=>{await Ft(t,"clan_edit",{message:r}),oe(r.trim()?"The message of the day is set.":"T\
he message of the day is removed.")},o=t.host.clan.status?.clan?.message??"";return xr("For officers","",de({id:"invite-to-clan",label:"Invite"},e,_e("Invite a \
player by name",{name:"name",required:!0,autocomplete:"off"})),de({id:"set-clan-message",label:"Set",keepsText:!0},n,_e("Message of the day",{name:"message",value:o,
autocomplete:"off"})))}function cy(t,e,n){let o=n==="leader",r="To return, you will have to join again.";e.size===1?r="You are its last member, so the clan will\
 end.":o&&(r="The officer, or else the member, who joined first will lead it.");let i=js("secondary leave","Leave","Leave this clan?",r,()=>Ft(t,"clan_leave"));
if(!o)return[i];let s=e.open?"Ask for applications":"Let anybody join";return[gt(t,"secondary open",s,"clan_edit",{open:!e.open}),i,js("secondary disband","Disb\
and","Disband this clan?","Its chat and its scores will be gone for good.",()=>Ft(t,"clan_disband"))]}var _s={name:"clan",title:"Clan",open:t=>[Fe(async()=>{t.host.clan.set(await t.client.request("clan_status"));let e=({clan:n})=>n?.members?.find(({id:o})=>o===t.
profile.id)?.role;return[Lo(t,n=>[n.clan?.id,e(n)],(n,o)=>{let r=e(n);return r?Jf(t,r,o):my(t,o)},t.signal)]})]};function my(t,e){return[J("Clan","A clan has it\
s own chat, a tag beside its members' names, and a place on the leaderboard."),Lo(t,n=>n,n=>fy(t,n),e),py(t,e),uy(t)]}function fy(t,{invitations:e,applications:n}){
let o=({id:s},a)=>gt(t,"small decline",a,"clan_decline",{clan:s}),r=({id:s})=>gt(t,"small bright join","Join","clan_join",{clan:s}),i=(s,a,l)=>a?.length?[J(s),Qf(
t,a,l)]:[];return[...i("Invitations",e,s=>[r(s),o(s,"Decline")]),...i("Your applications",n,s=>[o(s,"Withdraw")])]}function Qf(t,e,n){let o=new ct(["Clan","#Mem\
bers","#"]);for(let r of e){let i=P("clan-link",()=>hy(t,r),Ns(r));o.add([i,String(r.size),Pr(...n(r))])}return o.element}function hy({client:t},e){let n=Fe(async()=>{
let o=await t.request("clan",{clan:e.id}),r=(o.members??[]).map(i=>m("li","",ee(i)," ",m("span","faint",T(i.role))));return[m("p","faint",Hs(o)),m("ul","clan-ro\
ll",...r)]});be(e.name,n,m("div","actions",P("secondary",ne,"Close")))}function py(t,e){let n=Object.assign(m("div","stack"),{id:"clans-found"}),o=new AbortController;
e.addEventListener("abort",()=>o.abort());let r=(l,{applications:d,invitations:c})=>{if(d?.some(({id:h})=>h===l.id))return m("span","faint","Applied");if(l.size>=
Oe.clanMembers)return m("span","faint","Full");let f=l.open||c?.some(({id:h})=>h===l.id)?"Join":"Apply";return gt(t,"small bright join",f,"clan_join",{clan:l.id})},
i=l=>{o.abort(),o=new AbortController;let{signal:d}=o,c=async()=>{let f=(await t.client.request("clan_search",{query:l})).clans??[];return f.length===0?[m("p","\
faint",l?"No clan's name or tag starts like that.":"There are no clans yet.")]:[Lo(t,p=>p,p=>[Qf(t,f,u=>[r(u,p)])],d)]};n.replaceChildren(Fe(c))};i("");let s=_e(
"Name or tag",{name:"query",maxLength:Oe.name,autocomplete:"off"}),a=de({id:"find-clan",label:"Search",keepsText:!0},async l=>i(l.query??""),s);return xr("Find \
a clan","",a,n)}function uy({client:t,host:e}){return xr("Found a clan","You will be its leader.",de({id:"create-clan",label:"Found"},async({name:o="",tag:r=""})=>e.
clan.set(await t.request("clan_create",{name:o,tag:r})),_e("Name",{name:"name",required:!0,autocomplete:"off"}),_e(`Tag, ${Oe.leastClanTag} to ${Oe.clanTag} cha\
racters`,{name:"tag",required:!0,autocomplete:"off"})))}var Zf=t=>t.toLocaleString("en",{maximumFractionDigits:t<10?1:0});function Tr(t,e,{about:n,next:o,controls:r}){let i=f=>t.skin.statsOf(f,t.kinds),s=t.items.map(
({levels:f})=>i(f.at(-1)?.kind??"")),a=o?i(o):{},l=Object.entries(i(t.kindOf(e))).flatMap(([f,h])=>{let p=m("div","bar");ae(p,h/Math.max(1,h,...s.map(L=>L[f]??0)));
let u=Zf(h),v=Zf(a[f]??h);return[m("span","caption",f),p,m("span","",u,m("span","gain",u===v?"":` \u2192 ${v}`))]}),d=m("header","",t.portraitOf(e),m("div","",m(
"b","",e.title),n)),c=m("article","panel ware",d,m("div","measures",...l),m("footer","",...r));return c.dataset.item=e.name,c}var Sr=t=>t.summarizeDeck?"deck":"loadout",pl=(t,e)=>t.filter(n=>n===e).length;function Xf(t,e,{max:n,copies:o},r="loadout"){return pl(t,e)>=o?o===1?`It is in y\
our ${r}`:`At most ${o} of a kind`:t.length>=n?`Your ${r} is full`:void 0}var ul=(t,e)=>t.filter((n,o)=>o!==e),eh=(t,e)=>[...t.slice(e,e+1),...ul(t,e)];function Gs(t,e,n){let o=_n();return async(r=1)=>{let i={game:t.game.name,item:n.name,key:`${o}/${r}`},s=await t.client.request(e,r===1?i:{...i,count:r});return o=
_n(),s}}var gl=(t,e)=>`${T(t)} ${e?"for ":""}`;function th(t,{price:e,currency:n=It}){let o=e-t.moneyIn(n),r=n===It?"":` ${ze(t.titles,n)}`;return o>0?`You need\
 ${o} more${r}`:""}function Or(t,e,n,o){let r=Gs(t,e,n),i=t.economy.bundles?.some(({name:c})=>c===n.name),s=async()=>{let c=await r();i&&rh(t,n,c)},a=gl(e,o.currency),
l=zt(o.price,o.currency,t.titles),d=th(t,o);return qn(!!d,$(`small bright ${e}`,s,a,l),d)}function Ws(t,e,n,{price:o,currency:r,most:i}){let s=Gs(t,e,n),a=Re({type:"\
number",min:"1",max:String(Math.max(i,1)),value:"1",required:!0});a.ariaLabel=`How many to ${e}: ${n.title}`,a.hidden=i<2;let l=m("span",""),c=$(e==="buy"?"smal\
l bright buy":"small sell",()=>s(a.valueAsNumber),gl(e,r),l),f=p=>i<1?"You have no room for more":a.validity.valid?e==="buy"?th(t,{price:p,currency:r}):"":`Ente\
r a number from 1 to ${i}`,h=()=>{let p=o*(a.validity.valid?a.valueAsNumber:1);l.replaceChildren(zt(p,r,t.titles));let u=f(p);qn(!!u,c,u)};return a.addEventListener(
"input",h),h(),m("span","counted-trade",a,c)}function nh(t,e,{price:n,currency:o}){let r=Gs(t,"sell",e),i=()=>r().catch(le);return P("small sell",()=>Xe(`Sell ${e.
title}?`,"Its upgrades go with it.","Sell",i),gl("sell",o),zt(n,o,t.titles))}function oh(t,e,n){let o=Gs(t,"consume",e);return $("small bright consume",async()=>{
let i=await o();n&&rh(t,e,i)},n?"Open":"Use")}function rh(t,e,{amount:n,currencies:o,items:r}){let i=Object.entries({[It]:n,...o,...r}),s=An(Object.fromEntries(
i.filter(([,l])=>l>0)),t.titles),a=s.length>0?m("p","gains","You got ",...s,"."):m("p","","It was empty.");be(e.title,a,m("div","actions",P("secondary",ne,"OK")))}var ih={name:"headquarters",title:"Headquarters",appliesTo:({items:t})=>!!t?.length,open:t=>[new yl(t).element]},yl=class{constructor(e){this.context=e;this.element=
e.reactive("stack",()=>this.#o())}context;element;#e;get#t(){return this.#e??this.context.career.loadout??[]}async#n(e){let{client:n,game:o,economy:r}=this.context;
if(this.#e=e,this.element.replaceChildren(...this.#o()),!(e.length<r.loadout.min))try{await n.request("equip",{game:o.name,loadout:e})}catch(i){le(i),this.#e===
e&&(this.#e=void 0),this.element.replaceChildren(...this.#o())}}#o(){let{context:e}=this;JSON.stringify(this.#e)===JSON.stringify(e.career.loadout)&&(this.#e=void 0);
let{min:n,max:o}=e.economy.loadout,{length:r}=this.#t,i=Sr(e.skin),s=this.#t.flatMap(f=>e.item(f)??[]).map(f=>e.kindOf(f)),a=e.items.filter(f=>e.levelOf(f)>0),l=[
"You take these into battle.",e.skin.summarizeDeck?.(s,e.kinds),r>=o&&a.length>r&&"Remove one to make room for another.",this.#e&&"Saving\u2026"],d=r<n?m("span",
"loss",`Add ${n-r} more. Until then you keep the ${i} that you had.`):l.filter(Boolean).join(" "),c=Array.from({length:o},(f,h)=>this.#r(h));return[J(`${T(i)} \xB7\
 ${r} of ${o}`,d),Object.assign(m("div","cards slots",...c),{id:"loadout"}),J("What you own",`An upgrade counts in every battle that takes ${i}s.`),m("div","war\
es",...a.map(f=>this.#s(f)))]}#r(e){let n=this.#t,o=this.context.item(n[e]);if(!o)return m("div","card vacant");let r=P("small remove",()=>this.#n(ul(n,e)),"\xD7");
Object.assign(r,{title:"Remove",ariaLabel:`Remove ${o.title}`});let i=this.#i(n,e),s=m("div","card still",this.context.portraitOf(o),o.title,i,r);return s.dataset.
item=o.name,s}#i(e,n){return this.context.skin.summarizeDeck?"":n===0?m("span","tag","First"):P("small lead",()=>this.#n(eh(e,n)),"Put first")}#s(e){let{context:n}=this,
o=this.#t,r=n.economy.loadout,i=n.levelOf(e),s=e.levels[i],a=pl(o,e.name),l=a?"Equipped":"Equip",d=r.copies>1?`Add \xB7 ${a} of ${r.copies}`:l,c=Xf(o,e.name,r,Sr(
n.skin)),f=P("small equip",()=>this.#n([...o,e.name]),d),h=qn(!!c,r.copies>1?Bn(f):f,c),p=s?Or(n,"upgrade",e,s):m("span","faint",i>1?"Top level":""),u=e.levels.
length>1?m("p","caption",`Level ${i} of ${e.levels.length}`):"",v=m("div","",u,m("p","faint",e.description));return Tr(n,e,{about:v,next:s?.kind,controls:[h,p]})}};var gy=["When","Battle","Against","Outcome","#Length","#Earned","#Rating","#Replay"],yy={win:"gain",loss:"loss",forfeit:"loss"},sh={name:"history",title:"Histor\
y",open(t){let{wins:e,draws:n,losses:o}=t.career;return[J("Match history",`Rated battles: ${e} won, ${n} drawn, ${o} lost.`),Fs(gy,"You have finished no battle \
yet.",async r=>{let{battles:i,next:s}=await t.client.request("history",{game:t.game.name,before:r});return{rows:(i??[]).map(a=>by(t,a)),next:s}})]}};function by(t,e){
let{quest:n,opponents:o=[],outcome:r}=e,i=o.flatMap((l,d)=>[d>0?", ":"",ee(l)]),s=Object.entries(e.statistics??{}).map(([l,d])=>`${T(l)} ${d}`),a={...e.currencies,
...e.items};return[Ke(e.time),n?t.questTitle(n):t.modeTitle(e.mode)+(e.unpaid==="private"?" (private)":""),i.length>0?m("span","",...i):m("span","faint","Bots"),
Object.assign(m("span",yy[r]??"",T(r)),{title:s.join(" \xB7 ")}),Ye(e.seconds),m("span","",pe(e.amount),...mn(", ",a,t.titles)),e.rated?m("span","",`${e.rating}\
 `,So(e.rating_change??0)):"",Ds("replay",e.battle)]}var vl={name:"inbox",title:"Inbox",open(t){let e=new wl(t),n=()=>e.refresh().catch(le);t.client.on("notice",n,t.signal),t.client.on("reconnected",n,t.signal);let o=async()=>(await e.
refresh(),[e.element]);return[J("Inbox","Gifts are already in your account."),Fe(o)]}};function ah(t,e){let n=()=>t.request("inbox").then(bl,()=>{});bl({notices:[],
unread:0}),g("unread").onclick=e,t.on("welcome",n),t.on("reconnected",n),t.on("notice",({title:o})=>{oe(`New in your inbox: ${o}`),n()})}function bl({unread:t}){
M(g("unread"),`${t} new`),g("unread").hidden=t===0}var wl=class{constructor(e){this.context=e}context;element=m("div","stack");#e=new Set;async refresh(){let{client:e,
signal:n}=this.context,o=await e.request("inbox"),r=o.notices.filter(({read:i})=>!i).map(({id:i})=>i);for(let i of r)this.#e.add(i);this.#t(o),r.length>0&&!n.aborted&&
bl(await e.request("read_notices",{ids:r}))}#t({notices:e}){let n=e.map(o=>this.#n(o));this.element.replaceChildren(...n.length>0?n:[m("p","faint","Your inbox i\
s empty.")])}#n(e){let{client:n,game:o,economy:r}=this.context,i=async()=>this.#t(await n.request("delete_notices",{ids:[e.id]})),s=m("header","",m("b","",m("bd\
i","",e.title)),this.#e.has(e.id)?m("span","tag","New"):"",m("span","faint",Ke(e.time)),$("small",i,"Delete")),a=e.text?Object.assign(m("p","",e.text),{dir:"aut\
o"}):"",l=!e.game||e.game===o.name?cn(r):void 0,d=vr({...e.currencies,...e.items},l);return m("article","panel letter",s,a,d.length>0?m("b","",...d):"")}};function Er(t,e,n,o){let r=m("div","",m("b","",ze(t.titles,e.name))),i=mn("Holds ",e.gives,t.titles),s=m("div","stack tight",e.description?m("p","faint",e.description):
"",i.length>0?m("p","",...i):"",...wy(t,e.gives).map(l=>vy(t,l))),a=m("article","panel ware goods",m("header","",r,n?m("span","tag count",n):""),s,m("footer","",
...o));return a.dataset.item=e.name,a}function wy({economy:t},e){let n=[],o=new Set(Object.keys(e??{}));for(let r of o){let i=t.loot?.find(l=>l.name===r),s=t.bundles?.
find(l=>l.name===r);i&&n.push(i);let a=i?.drops??(s?[s]:[]);for(let l of a.flatMap(({gives:d})=>Object.keys(d??{})))o.add(l)}return n}function vy({titles:t},{name:e,
rolls:n,drops:o}){let r=o.reduce((a,{weight:l})=>a+l,0),i=o.map(({weight:a,gives:l})=>{let d=(a/r).toLocaleString("en",{style:"percent",maximumSignificantDigits:3}),
c=An(l,t);return m("li","",`${d}: `,...c.length>0?c:["nothing"])}),s=m("summary","faint",`Odds of ${ze(t,e)}, ${ke(n,"draw")}`);return m("details","",s,m("ul","",
...i))}var lh={name:"inventory",title:"Inventory",appliesTo:({counted_items:t=[],currencies:e=[]})=>t.length>0||e.length>1,open:t=>[t.reactive("stack",()=>[J("Wallet"),
ky(t),...Cy(t)])]};function ky(t){let e=(t.economy.currencies??[]).map(({name:n})=>{let o=t.moneyIn(n),r=m("b","",n===It?pe(o):o.toLocaleString("en")),i=m("div",
"",m("span","caption",ze(t.titles,n)),r);return i.dataset.currency=n,i});return m("div","panel figures wallet",...e)}function Cy(t){let e=t.economy.counted_items??
[];if(e.length===0)return[];let n=e.filter(o=>t.countOf(o)>0);return[J("Items",n.length>0?"":"You have none yet."),m("div","wares",...n.map(o=>My(t,o)))]}function My(t,e){
let n=t.countOf(e),{sell:o,currency:r,consumable:i,gives:s}=e;return Er(t,e,t.stockOf(e),[i?oh(t,e,!!s):m("span",""),o?Ws(t,"sell",e,{price:o,currency:r,most:n}):
""])}var dh=25,xy=[{name:"top",title:"Top",query:{limit:dh}},{name:"around",title:"Around me",query:{limit:11,around_me:!0}},{name:"friends",title:"Friends",query:{limit:100,
friends:!0}}];function ch(t,e){let n=m("div","stack"),o=Ty(e),r={},i=()=>{let a={...r,game:t.game.name,board:e.name,ago:Number(o.value)};n.replaceChildren(Fe(()=>Sy(
t,e,a)))};o.onchange=i;let s=vt(xy,void 0,({query:a})=>{r=a,i()});return[m("div","board-controls",s,e.keep?o:""),n]}var Py={1:"day",7:"week"};function Ty({days:t=0,
keep:e=0}){let n=Py[t]??"season",o=t===1?["Today","Yesterday"]:[`This ${n}`,`Last ${n}`],r=Object.assign(document.createElement("select"),{id:"season",ariaLabel:"\
Season"});for(let i=0;i<=e;i++)r.append(new Option(o[i]??`${ke(i,n)} ago`,String(i)));return r}async function Sy(t,e,n){let o=await t.client.request("scores",n),
r=new ct(["#Place",e.clans?"Clan":"Player","#Score"]),i=new Set,s=1,a=(f,h)=>{for(let p of f.filter(({id:u})=>!i.has(u))){i.add(p.id);let u=[String(p.place),ee(
p),mh(p.score,e.unit)];r.add(u,p.id===o.own?.id?"own":"")}s=(f.at(-1)?.place??h)+1,d.hidden=!!n.friends||s>h},d=$("small",async()=>{let f=await t.client.request(
"scores",{...n,around_me:!1,from:s,limit:dh});a(f.entries??[],f.count)},"Show more");a(o.entries??[],o.count);let c=n.friends?"Neither you nor your friends have\
 a score.":"Nobody has a score.";return[J(e.title,`${Oy(e,o)} ${Ey(o,n)}`),n.ago?"":Ly(t,e),...i.size>0?[r.element,d]:[m("p","faint",c)]]}function Oy({clans:t,unit:e},{
own:n,count:o}){let r=t?"Your clan is":"You are";return n?`${r} number ${n.place} of ${o.toLocaleString("en")}, with ${mh(n.score,e)}.`:`${r} not on this list.`}
function Ey({ends:t},{ago:e}){return t?e?`It ended on ${Ke(t)}.`:`It ends in ${bt(t-Date.now()/1e3)}.`:""}function Ly({titles:t},e){let n=(e.prizes??[]).map(({from:r,
to:i,gives:s})=>{let a=r===i?_t(r):`${_t(r)} to ${_t(i)}`;return m("span","",`${a}: `,...An(s??{},t))}),o=m("span","faint",e.clans?"Prizes for each member":"Pri\
zes");return n.length>0?m("p","board-prizes",o,...n):""}function mh(t,e){return e==="seconds"&&t>=0?Ye(t):e==="milliseconds"&&t>=0?`${Ye(Math.floor(t/1e3))}.${String(
t%1e3).padStart(3,"0")}`:`${t.toLocaleString("en")} ${e??""}`.trim()}var fh=new _("board"),hh=({modes:t})=>t?.some(({ranked:e})=>e)??!1,ph={name:"leaderboard",title:"Leaderboards",appliesTo:({leaderboards:t},e)=>hh(e)||!!t?.length,
open:t=>{let e=(t.economy.leaderboards??[]).map(r=>({name:`board:${r.name}`,title:r.title,render:()=>ch(t,r)}));hh(t.game)&&e.unshift({name:"ratings",title:"Rat\
ings",render:()=>[Fe(()=>Dy(t))]});let n=m("div","stack"),o=vt(e,fh.value,({name:r,render:i})=>{fh.value=r,n.replaceChildren(...i())});return o.classList.add("b\
oards"),e.length>1?[o,n]:[n]}};async function Dy({client:t,game:e,profile:n}){let o=await t.request("leaderboard",{game:e.name,limit:100}),r=o.leaders??[];o.own&&
r.every(({id:a})=>a!==n.id)&&r.push(o.own);let i=new ct(["#Place","Player","#Rating","#Won","#Drawn","#Lost"]);for(let a of r){let l=[a.rating,a.wins,a.draws,a.
losses].map(String);i.add([String(a.place),ee(a),...l],a.id===n.id?"own":"")}let s=o.own?`You are number ${o.own.place} of ${ke(o.count,"rated player")}.`:"Figh\
t a ranked battle against a person to get a place.";return[J("Ratings",s),r.length>0?i.element:m("p","faint","Nobody has one yet.")]}var kl=t=>Number.parseInt(t,10)*(t.endsWith("m")?60:1);function Vs(t,e,n){let{name:o,type:r,choices:i,min:s=0,max:a=0}=t,l=m("b",""),d=document.createElement(i?
"select":"input");if(d instanceof HTMLSelectElement)d.append(...(i??[]).map(f=>new Option(T(f),f))),d.value=i?.includes(e)?e:t.default;else{let f=r==="time"?kl(
e):Number(e),h=r==="time"&&(f-s)%30===0?30:1;Object.assign(d,{type:"range",min:s,max:a,step:h,value:f})}d.name=o;let c=()=>{n(r==="time"?`${d.value}s`:d.value),
i||M(l,r==="time"?Ye(Number(d.value)):d.value)};return d.oninput=c,c(),m("label","",m("span","caption",t.title),l,d)}function uh(t,e,n){let{bring:o}=e;if(!o)return[];let r=Object.entries(o.items??{}),i=()=>m("p","faint",By(e,o,n));if(r.length===0)return[i()];let s=t.reactive("\
stack tight",()=>{let a=r.flatMap(([l,d])=>{let c=Math.min(d,t.career.inventory?.[l]??0);return c>0?[`${ze(t.titles,l)} \xD7 ${c}`]:[]});return[m("span","captio\
n",o.at_stake&&!n?"You bring, at stake":"You bring"),m("b","",a.join(" \xB7 ")||"Nothing: you own none of the items that this mode takes"),i()]});return s.id="s\
take",[s]}function By(t,{at_stake:e,lost_at_end:n},o){if(o)return"In a private battle you get back just what you brought.";if(!e)return"What you do not use up s\
tays yours, however the battle goes.";let r=["you are destroyed",...t.absence?.lapse_days?[]:["you leave"],...n?["the battle ends before you get out"]:[]];return`\
You lose all that you carry if ${new Intl.ListFormat("en",{type:"disjunction"}).format(r)}.`}function gh(t,e){let n=new _(`choice:${t.game.name}:${e.name}`),o=m("div","stack"),r=a=>{let l=n.value,d={},c={game:t.game.name,mode:a.name,parameters:d},f=(e.editable.
includes("parameters")?a.parameters??[]:[]).map(A=>{let q=l?.mode===a.name?l.parameters?.[A.name]:void 0;return Vs(A,q??A.default,fe=>{d[A.name]=fe,n.value=c})}),
h=A=>{c.vehicle=A,n.value=c},p=e.editable.includes("vehicle")?Ay(t,a):[],u=p.length>(a.kit==="only"?1:0),v=[];u?v=Ry(t,a,p,l?.vehicle,h):a.kit&&(v=[qy(t)]),v.push(
...uh(t,a,e.name==="private")),n.value=c,yh(i,A=>A.mode===a.name);let L=m("div","parameters",...f);o.replaceChildren(L,...v,...e.footer(a,c,L))},i=e.modes.map(a=>{
let l=t.skin.modeDescriptions[a.name]??e.describeMode?.(a)??"",d=P("card",()=>r(a),m("b","",a.title),l);return d.dataset.mode=a.name,d}),s=e.modes.find(({name:a})=>a===
n.value?.mode)??e.modes[0];return s&&r(s),[m("div","cards modes",...i),o]}function yh(t,e){for(let n of t)n.ariaPressed=String(e(n.dataset))}function Ay(t,e){let n=e.
vehicles??[];if(e.kit!=="only")return n;let o=(t.career.loadout??[]).flatMap(r=>t.item(r)?.levels[0]?.kind??[]);return[...new Set(o)].filter(r=>n.includes(r))}function Ry(t,e,n,o,r){
let i=h=>e.kit?t.items.find(({levels:p})=>p[0]?.kind===h):void 0,s=(h,p=i(h))=>p?t.kindOf(p):h,a=m("div",""),l=h=>{r(h),yh(d,p=>p.kind===h),a.replaceChildren(t.
skin.statsPanelOf(s(h),n.map(p=>s(p)),t.kinds))},d=n.map(h=>{let p=P("card",()=>l(h),t.skin.portraitOf(s(h),t.kinds),T(h));return p.dataset.kind=h,p}),c=e.kit?t.
item(t.career.loadout?.[0])?.levels[0]?.kind:o,f=n.find(h=>h===c)??n[0];return f&&l(f),n.length<2?[]:[m("div","cards vehicles",...d),a]}function qy(t){let e=(t.
career.loadout??[]).flatMap(i=>t.item(i)??[]),n=e.map(i=>m("div","card still",t.portraitOf(i),i.title)),o=P("small",()=>t.host.openPage("headquarters"),"Change"),
r=m("div","stack tight",m("span","caption",`Your ${Sr(t.skin)}`),m("div","cards slots",...n,o));return r.hidden=e.length===0,r}function bh(t,e,n,o={}){if(!t)return[];let r=d=>o[d]??n.parameters?.find(c=>c.name===d)?.default,i=Uo(t.least_seconds),s=kl(r("time_limit")??"");if(s>0&&s<t.least_seconds)
return[`With a time limit under ${i}, it pays nothing.`];let a=[...t.least_seconds>0?[`you play for at least ${i}`]:[],...r("bots")==="off"&&!n.unseated_teams?[
"another person plays against you"]:[]],l=t.bonuses?.length?" and bonuses":"";return["A win pays ",pe(t.win),...mn(", ",t.win_gives,e),l,a.length>0?`, if ${a.join(
" and ")}.`:"."]}var wh=new _("way"),kh={name:"play",title:"Play",open(t){let e=m("div","stack"),n=o=>{wh.value=o.name,e.replaceChildren(...gh(t,o))};return[vt($y(t).filter(({modes:o})=>o.
length>0),wh.value,n),e]}};function $y(t){let{client:e,game:n}=t,o=n.modes??[],r=o.filter(a=>a.absence?.lapse_days),i=o.filter(a=>!r.includes(a)),s=i.filter(a=>!a.
ranked);return[{name:"quick",title:"Quick play",modes:s,editable:["parameters","vehicle"],footer:(a,l,d)=>[Us("Play",()=>hn(e,{way:"play",...l}),"Players who ch\
oose the same mode and settings share a battle. ",vh(t,a,l,d))]},{name:"ranked",title:"Ranked",modes:i.filter(a=>a.ranked),editable:[],describeMode:({seats:a,teams:l})=>a===
l?ke(a,"player"):`${ke(l,"team")} of ${a/l}`,footer(a,l,d){let c={};return[Iy(a,c),Us("Find a match",()=>hn(e,{way:"queue",game:n.name,mode:a.name,tags:c}),`You\
 wait at least ${bt((a.ranked?.wait_ms??0)/1e3)} for players of your rating. `,vh(t,a,l,d))]}},{name:"private",title:"Private battle",modes:s,editable:["paramet\
ers"],footer(a,{mode:l,parameters:d}){let c=async()=>{let{code:h}=await e.request("open",{game:n.name,mode:l,parameters:d});e.battle||await e.next("battle"),vs(
h,e.battle)},f=Re({name:"code",ariaLabel:"A code or a link",placeholder:"Or enter a friend's code",required:!0});return[Us("Open",c,"It starts at once, and you \
get a link to share. It pays nothing and changes no rating."),de({id:"enter",label:"Enter"},({code:h=""})=>e.request("enter",nl(h)),f)]}},...r.map(a=>({name:`wo\
rld-${a.name}`,title:a.title,modes:[a],editable:["parameters","vehicle"],footer:(l,d)=>[Us("Enter",()=>hn(e,{way:"play",...d}),`Come and go at will. Your place \
is kept for at least ${ke(l.absence?.lapse_days??0,"day")}.`)]}))]}function Iy(t,e){let n=(t.tags??[]).map(({name:o,title:r,choices:i})=>{let s=new _(`tag:${o}`),
a={name:o,title:r,choices:i,type:"choice",default:i[0]??""};return Vs(a,s.value??"",l=>{e[o]=l,s.value=l})});return n.length>0?m("div","parameters",...n):""}function Us(t,e,...n){
return m("div","start",Object.assign($("primary",e,t),{id:"play"}),m("p","faint",...n))}function vh({economy:t,titles:e},n,o,r){let i=t.rewards?.find(l=>l.mode===
n.name),s=m("span","promise"),a=()=>s.replaceChildren(...bh(i,e,n,o.parameters));return r.addEventListener("input",a),a(),s}var zy=[["invite","Invite me to a duel, a party or a clan"],["whisper","Whisper to me"],["watch","Watch my team live, if they have a friend in it"],["presence",
"See that I am online"]],Fy=[["everybody","Everybody"],["friends_and_clan","Friends and clan"],["nobody","Nobody"]],Ch={name:"privacy",title:"Privacy",open:t=>[
Fe(async()=>{let{client:e}=t,[n]=await Promise.all([e.request("privacy"),e.request("blocked")]),o=zy.map(([r,i])=>Ny(e,r,i,n[r]??""));return[m("section","panel \
box",J("Who may","A change is saved at once."),...o),Hy(t)]})]};function Ny(t,e,n,o){let r=Object.assign(document.createElement("select"),{className:"entry",name:e});
r.append(...Fy.map(([s,a])=>new Option(a,s)));let i=o;return r.value=i,r.onchange=async()=>{try{i=(await t.request("set_privacy",{[e]:r.value}))[e]??i}catch(s){
r.value=i,le(s)}},m("label","privacy-row",n,r)}function Hy({client:t,signal:e}){let n=Object.assign(m("div","stack"),{id:"blocked"}),o=()=>{let a=(t.blocked??[]).
map(l=>{let d=$("small unblock",()=>t.request("unblock",{player:l.id}),"Unblock");return m("div","privacy-row",$t(t,l),d)});n.replaceChildren(...a.length>0?a.reverse():
[m("p","faint","You block nobody.")])};t.on("blocked",o,e),o();let r=Re({name:"name",ariaLabel:"A registered name",placeholder:"A registered name",required:!0}),
i=de({id:"block-name",label:"Block"},({name:a})=>t.request("block",{name:a??""}),r),s=`Choose a name in the chat or the list of people to block it. You can bloc\
k ${Oe.blocked} players.`;return m("section","panel box",J("Blocked players",s),n,i)}var Ml=({price:t})=>t>0,Mh={name:"shop",title:"Shop",appliesTo:({items:t,counted_items:e,bundles:n})=>[t,e,n].some(o=>o?.some(Ml)),open:t=>[t.reactive("stack",()=>jy(
t))]};function jy(t){let{counted_items:e=[],bundles:n=[]}=t.economy,o=t.items.filter(({starter:s})=>!s).map(s=>Wy(t,s)),r=e.filter(Ml).map(s=>_y(t,s)),i=n.filter(
Ml).map(s=>Gy(t,s));return[...Cl("Shop","What you buy is yours to equip and upgrade at headquarters.",o),...Cl("Supplies","These go into your inventory.",r),...Cl(
"Bundles","",i)]}var Cl=(t,e,n)=>n.length>0?[J(t,e),m("div","wares",...n)]:[];function _y(t,e){let n=e.stack-t.countOf(e),o=Ws(t,"buy",e,{...e,most:n});return Er(
t,e,t.stockOf(e),[m("span",""),o])}var Gy=(t,e)=>Er(t,e,"",[m("span",""),Or(t,"buy",e,e)]);function Wy(t,e){let n=t.economy.quests?.find(s=>s.item===e.name),o=m(
"p","faint",e.description);if(t.levelOf(e)>0){let s=P("small",()=>t.host.openPage("headquarters"),"Equip"),a=e.sell?nh(t,e,{price:e.sell,currency:e.currency}):"";
return Tr(t,e,{about:o,controls:[m("span","gain","Owned"),a,s]})}let r=e.price?"":"Not for sale",i=m("span","faint",n?`Prize of \u201C${n.title}\u201D`:r);return Tr(
t,e,{about:o,controls:[i,e.price?Or(t,"buy",e,e):""]})}var xl="#party=",Pl=yt("party-link");function xh(){location.hash.startsWith(xl)&&(Pl.value=location.hash.slice(xl.length),history.replaceState(null,"",location.
pathname+location.search))}xh();addEventListener("hashchange",xh);function Ph(t,e){let n=()=>{let o=Pl.value,{party:r}=t;if(!o||!r)return;Pl.value=void 0;let i=()=>t.
request("party_join",{code:o}).catch(le);r.members.length<2?i():r.code!==o.toUpperCase()&&Xe("Follow this party link?","If it is another party's, you leave your\
 own.","Join",i)};t.on("party",n),addEventListener("hashchange",n,{signal:e})}async function Th(t){let e=t.party?.code??(await t.request("party_link",{})).code,
n=async()=>{await t.request("party_link",{revoke:!0}),ne()};be("Invite to your party",m("p","","Whoever opens the link joins. It works until you revoke it or re\
move a member."),Co("Link",`${location.origin}${location.pathname}${location.search}${xl}${e}`),m("div","actions",$("secondary danger",n,"Revoke"),P("secondary",
ne,"Done")))}var Uy={inviting:"Busy",queued:"In a queue",in_battle:"In battle",offline:"Offline"},Do=({party:t,welcome:e})=>t?.id!==void 0&&t.leader===e?.player.id,Tl=t=>t.party?.
id!==void 0&&!Do(t);function Sh(t){let e;t.on("party",n=>{let o=e&&Ky(e,n,t.welcome?.player.id);o&&oe(o),e=n,Tl(t)&&(fn.value=void 0),g("party").replaceChildren(
...Yy(t,n))})}function Sl(t,{id:e,state:n}){let{members:o=[],invited:r=[]}=t.party??{};if([...o,...r].some(a=>a.id===e)||n==="offline"||Tl(t)||o.length>=8)return"";
let s=$("small party-invite",()=>t.request("party_invite",{player:e}),"+ Party");return Object.assign(s,{title:"Invite to your party"})}function Ky(t,e,n){return t.
members.length>1&&e.id===void 0?"You are no longer in a party.":e.id===t.id&&e.leader===n&&t.leader!==n?"You now lead the party.":void 0}function Yy(t,e){let n=e.
id?`Party \xB7 ${e.members.length} of ${8}`:"Party",o=Tl(t)?"":$("small party-link",()=>Th(t),"Invite by link"),r=e.id?$("small party-leave",()=>t.request("part\
y_leave"),"Leave"):"",i=[...e.members.map(s=>Qy(t,e,s)),...e.invited.map(s=>Zy(t,s))];return[m("header","",m("span","caption",n),o,r),i.length>0?m("ul","",...i):
"",m("p","faint",Jy(t,e))]}function Jy(t,e){return e.members.length<2?"Invite friends, and you all play in one team.":Do(t)?"Your party follows you into battle.":
"Wait here: the leader takes you into battle."}function Qy(t,e,n){let o={player:n.id},r=[];if(n.id===e.leader)r.push(m("span","tag","Leader"));else if(Do(t)){let i=$(
"small party-promote",()=>t.request("party_promote",o),"Make leader");r.push(n.state==="offline"?"":i,Oh(t,n,"Remove from the party"))}return Eh(n,n.state,m("sp\
an","faint",Uy[n.state]??""),...r)}function Zy(t,e){let n=Do(t)?Oh(t,e,"Withdraw the invitation"):"";return Eh(e,"",m("span","faint","Invited"),n)}function Oh(t,{
id:e},n){let o=$("small party-remove",()=>t.request("party_remove",{player:e}),"\xD7");return Object.assign(o,{title:n,ariaLabel:n})}function Eh(t,e,...n){let o=m(
"li","person",ee(t),...n);return Object.assign(o.dataset,{member:t.id,state:e}),o}var Xy=3e3,eb={free:"",inviting:"Busy",queued:"In a queue"};function Dh(t,e,n){let o=new Ol(t,e),r=setInterval(()=>o.refresh(),Xy);n.addEventListener("abort",()=>clearInterval(
r))}var Ol=class{constructor(e,n){this.client=e;this.host=n;e.on("friends",()=>this.#r()),e.on("presence",()=>this.#r()),e.on("party",()=>this.#r()),e.on("block\
ed",()=>this.#r()),e.on("standing",()=>{this.#r(),this.refresh()});let o=Re({name:"name",ariaLabel:"A friend's name",placeholder:"Add a friend by name",required:!0}),
r=({name:i=""})=>e.request("befriend",{name:i}).then(()=>this.#r());g("befriend").replaceChildren(de({id:"add-friend",label:"Add",look:"small"},r,o)),g("people").
replaceChildren()}client;host;#e={count:0,players:[]};#t=!1;#n="";#o=!1;async refresh(){if(!(this.#o||g("hub").hidden||document.hidden)){this.#o=!0;try{this.#e=
await this.client.request("online"),this.#t||(await Promise.all([this.client.request("friends"),this.client.request("blocked")]),this.#t=!0),this.#r()}catch{}this.#o=
!1}}#r(){let e=[...this.client.friends?.friends??[]],n=this.client.friends?.asked??[],o=this.client.friends?.asking??[],r=[...e,...this.client.blocked??[]],i=new Set(
[this.client.welcome?.player.id,...r.map(({id:p})=>p)]),s=(this.#e.players??[]).filter(({id:p})=>!i.has(p)).sort(Lh);e.sort(Lh);let{standing:a,party:l}=this.client,
d=JSON.stringify([e,n,o,s,this.#e.count,a?.state,l]);if(d===this.#n)return;this.#n=d;let c=new Set([...n,...o].map(({id:p})=>p)),f=(p,u)=>u.length>0?[m("li","ca\
ption",p),...u]:[],h=s.map(p=>this.#l(p,c.has(p.id)?"":this.#a("befriend",p,"Befriend")));g("people").replaceChildren(...f("Friend requests",o.map(p=>this.#i(p,
"",this.#a("befriend",p,"Accept"),this.#a("unfriend",p,"Refuse")))),...f("Friends",[...e.map(p=>this.#s(p)),...n.map(p=>this.#i(p,"",m("span","faint","Asked"),this.#a(
"unfriend",p,"Withdraw")))]),m("li","caption",`Online \xB7 ${this.#e.count||1}`),...h.length>0?h:[m("li","faint",e.length>0?"No strangers here.":"Nobody else is\
 here yet.")])}#i(e,n,...o){let r=m("li","person",$t(this.client,e),...o);return Object.assign(r.dataset,{player:e.id,state:n}),r}#s(e){let n=P("small whisper",
()=>this.host.whisperTo(e),"Whisper");if(e.state!=="in_battle")return this.#l(e,n,this.#d(e));let o=[Ds("friend",e.id),Sl(this.client,e),n];return this.#i(e,e.state,
...o,this.#d(e))}#l(e,...n){let{client:o}=this,{game:r}=this.host,i=()=>o.request("invite",{player:e.id,game:r()?.name}),s=o.standing?.state==="free"||o.standing?.
state==="invited",l=e.state==="free"&&s&&r()?.modes?.some(d=>d.ranked)?$("small bright invite",i,"Invite"):m("span","faint",eb[e.state]??T(e.state));return this.#i(
e,e.state,l,Sl(o,e),...n)}#a(e,{id:n},o){return $(`small ${e}`,()=>this.client.request(e,{player:n}).then(()=>this.#r()),o)}#d({id:e,name:n}){let o=()=>this.client.
request("unfriend",{player:e}).then(()=>this.#r(),le),r=P("small",()=>Xe("Remove this friend?",n,"Remove",o),"\xD7");return Object.assign(r,{title:"Remove",ariaLabel:"\
Remove"})}},Lh=(t,e)=>+(t.state==="offline")-+(e.state==="offline")||t.name.localeCompare(e.name)||t.id.localeCompare(e.id);var tb=[kh,Uf,ih,Mh,lh,Kf,_s,ph,sh,vl,Ch,fl],nb=2,Bh=new _("page"),Ks=class{constructor(e,n,o){this.client=e;this.session=n;e.on("profile",()=>this.#l()),e.on("\
games",()=>{g("hub").hidden||this.show()}),e.on("battle",({scene:r})=>{Zr(r.game,this.#r),this.#s()}),o.addEventListener("abort",()=>this.#s()),this.clan=new Is(
e,o),this.clan.onChange(()=>this.#d(),o),this.#e=new $s(e,this.clan,o),Dh(e,{game:()=>this.#i,whisperTo:r=>this.whisperTo(r)},o),ah(e,()=>this.openPage(vl.name)),
g("player").onclick=()=>this.openPage(fl.name)}client;session;clan;#e;#t=new AbortController;#n=0;#o;show(){let e=this.#i;e&&Zr(e.name,this.#r),this.#s(),Be("hu\
b"),br(e),this.#l(),this.#m(),g("pages").replaceChildren(),this.#e.show(),this.clan.refreshIfStale();let n=this.#n,o=async()=>{if(!e)throw new De("no game is av\
ailable just now");let r=await this.client.request("catalog",{game:e.name});return this.client.profile||await this.client.next("profile"),n===this.#n&&(this.#o=
r,this.#a(),this.#f(e,r)),[]};g("page").replaceChildren(Fe(o))}openPage(e){g("pages").querySelector(`[data-tab=${e}]`)?.click()}whisperTo(e){this.#e.whisperTo(e)}get#r(){
return this.client.welcome?.games??[]}get#i(){return Ld(this.#r)}#s(){this.#n++,this.#t.abort()}#l(){let{profile:e,welcome:n}=this.client,o=e??n?.player;g("play\
er").replaceChildren(o?ee(o):"",e?.guest?m("span","tag","Guest"):""),g("balance").replaceChildren(e?pe(e.balance):""),this.#a(),g("rating").parentElement?.toggleAttribute(
"hidden",!this.#i?.modes?.some(({ranked:r})=>r)),M(g("rating"),String(e?.careers?.[this.#i?.name??""]?.rating??""))}#a(){let e=this.#o?.game===this.#i?.name?this.#o:
void 0,n=e&&cn(e),o=i=>wr(this.client.profile?.currencies,i),r=(e?.currencies??[]).filter(({name:i})=>o(i)>0).slice(0,nb);g("wallet").replaceChildren(...r.map(({
name:i})=>zt(o(i),i,n)))}#d(){let{status:e}=this.clan,n=(e?.clan?.applicants??e?.invitations??[]).length,o=n>0?m("span","unread",String(n)):"";g("pages").querySelector(
`[data-tab=${_s.name}]`)?.replaceChildren(_s.title,o)}#m(){let e=o=>{o!==this.#i?.name&&(Zr(o,this.#r),this.show(),g("games").querySelector("[aria-pressed=true]")?.
focus())},n=this.#r.map(({name:o,title:r})=>{let i=P("",()=>e(o),r);return i.dataset.game=o,i.ariaPressed=String(o===this.#i?.name),i});g("games").replaceChildren(
...n),g("games").hidden=n.length<2}#f(e,n){let o=i=>{let{client:s}=this;s.profile&&(g("page").dataset.page=i.name,Bh.value=i.name,this.#t.abort(),this.#t=new AbortController,
g("page").replaceChildren(...i.open(new zs(s,e,n,this,this.#t.signal,s.profile))),g("page").scrollTop=0)},r=tb.filter(i=>i.appliesTo?.(n,e)??!0);g("pages").replaceChildren(
vt(r,Bh.value,o)),this.#d()}};var ob={declined:"Your invitation was declined.",cancelled:"The invitation was withdrawn.",timeout:"The invitation has lapsed.",offline:"The other player has go\
ne offline.",no_battle:"The battle could not be started. Please try again."},rb={cancelled:"A member of your party has left the queue.",offline:"You have left t\
he queue, because you or a member of your party went offline.",not_ready:"You have left the queue, because you or a member of your party did not accept the matc\
h.",party_changed:"You have left the queue, because your party has changed."},El=new _("queued-at");function Ah(t,e){let n=g("standing"),o=m("b","waited"),r=m("\
span","faint accepted"),i,s=0,a=()=>{let d=i?.ready?s-Date.now():Date.now()-(El.value??Date.now());M(o,Ye(Math.max(0,Math.floor(d/1e3))))},l=setInterval(a,500);
t.on("standing",d=>{let{state:c,cause:f,ready:h}=d;if(El.value=c==="queued"?El.value??Date.now():void 0,f&&!n.hidden){let u=i?.state==="queued"?rb[f]:void 0;oe(
u??ob[f]??T(f))}(c==="invited"||h&&!i?.ready)&&lt.chime(660,880),s=Date.now()+(h?.left_ms??0);let p=h&&i?.ready&&h.answered===i.ready.answered;i=d,a(),M(r,h?`${h.
accepted} of ${h.players} have accepted.`:""),!p&&(n.dataset.state=h?"ready":c,n.replaceChildren(...sb(t,d,o,r)),n.hidden=!n.hasChildNodes())}),e.addEventListener(
"abort",()=>{clearInterval(l),n.hidden=!0})}function Rh(t,e,n){let o=t.welcome?.games?.find(({name:r})=>r===e);return{game:o,mode:o?.modes?.find(({name:r})=>r===
n)}}function Ll(t,e,n){let{game:o,mode:r}=Rh(t,e,n),i=r?.title??T(n??"");return o&&(t.welcome?.games?.length??0)>1?`${o.title} \xB7 ${i}`:i}function ib(t,{answered:e}){
let n=$("secondary cancel",()=>t.request("cancel"),e?"Leave the queue":"Decline"),o=e?"":$("primary ready",()=>t.request("ready"),"Accept");return m("div","acti\
ons",n,o)}function sb(t,e,n,o){let{state:r,other:i,ready:s}=e,{mode:a}=Rh(t,e.game,e.mode),l=Ll(t,e.game,e.mode),d=(...f)=>m("div","",m("span","caption",l),m("p",
"",...f)),c=f=>$("secondary cancel",()=>t.request("cancel"),f);if(s){let f=s.answered?"Waiting for the others. ":"Your match is ready. ";return[n,d(f,o),ib(t,s)]}
if(r==="queued"){let f=a?.ranked?`Bots fill in after ${bt(a.ranked.bots_after_ms/1e3)}.`:"";return[n,d("Looking for players of your rating. ",m("span","faint",f)),
c("Cancel")]}if(i&&r==="inviting")return[d("Waiting for ",ee(i)," to answer\u2026"),c("Withdraw")];if(i&&r==="invited"){let f=$("primary accept",()=>t.request("\
accept",{player:i.id}),"Accept");return[d(ee(i)," invites you to a battle."),m("div","actions",c("Decline"),f)]}return[]}var ab=2;function qh(t){let e="";t.on("party",n=>{let o=JSON.stringify([n.id,n.invitations,n.proposal]);o!==e&&(e=o,g("party-questions").replaceChildren(...n.proposal?
[db(t,n,n.proposal)]:[],...n.invitations.slice(0,ab).map(r=>lb(t,n,r))))})}function Dl(t,...e){return m("li","panel",m("p","",...t),m("div","actions",...e))}function lb(t,e,n){
let o={player:n.id};return Dl([ee(n)," invites you to a party.",e.members.length>1?" You would leave your own.":""],$("small party-decline",()=>t.request("party\
_decline",o),"Decline"),$("small bright party-accept",()=>t.request("party_accept",o),"Join"))}function db(t,e,{game:n,mode:o,agreed:r}){let i=m("b","",Ll(t,n,o)),
s=l=>$("small party-refuse",()=>t.request("party_agree",{game:n,mode:o,refuse:!0}),l);if(!r.includes(t.welcome?.player.id??""))return Dl(["Your leader wants to \
play ",i,". You can lose the items that you bring."],s("Refuse"),$("small bright party-agree",()=>t.request("party_agree",{game:n,mode:o}),"Agree"));let a=`${r.
length} of ${e.members.length} have agreed.`;return r.length===e.members.length&&(a=Do(t)?"Everybody has agreed, so start it again.":"Everybody has agreed."),Dl(
["Items are at stake in ",i,`. ${a}`],s("Call it off"))}var cb=3e3,mb=3e3,fb=6e4,Bl=t=>t.querySelector("meta[name=build]")?.content,Rl=yt("reloaded"),Ys,Al;function ql(t){clearTimeout(Al),Ys=t===Bl(document)?void 0:t,
t===Bl(document)&&(Rl.value=void 0),Ys&&$h(Ys)}async function $h(t){let e=await pb();t===Ys&&(clearTimeout(Al),e===t&&Date.now()-hb()>fb?(Rl.value=Date.now(),location.
reload()):Al=setTimeout(()=>$h(t),cb))}function hb(){let[t]=performance.getEntriesByType("navigation");return Rl.value??(!yn.isDurable&&t?.type==="reload"?performance.
timeOrigin:0)}async function pb(){try{let t=await fetch(location.href,{cache:"no-store",signal:AbortSignal.timeout(mb)});return Bl(new DOMParser().parseFromString(
await t.text(),"text/html"))}catch{return}}var Ih=new AbortController;function zh(t,e){Ih.abort();let n=new zo({url:Cs("ws"),...t});Object.assign(window,{fogline:n});let o=new AbortController;Ih=o,o.signal.
onabort=()=>{n.close(),ha(),ya(void 0),ql(void 0),ne(),Td(),Object.assign(window,{fogline:void 0,foglinePicture:void 0,viewer:void 0})};let r=d=>{o.abort(),Wr(void 0),
Js(d)},i=d=>{let c=n.welcome?.player??e;c&&Vr(c.id),r(d)},s=new Ks(n,{signOut:i,switchPlayer:r},o.signal),a=new Rs(n,()=>s.show(),o.signal);Ah(n,o.signal),Sh(n),
qh(n),af(n,o.signal),Ph(n,o.signal),Bf(n,()=>s.show(),o.signal);let l=()=>gd(n);n.on("tokens",l),n.on("profile",l),n.next("profile").then(async({id:d,guest:c})=>{
if(!c)return;!await fd(d)&&!o.signal.aborted&&oe("This browser saves nothing here. Register under Account to keep what you earn.")}),n.on("announcement",Od);for(let d of[
"welcome","reconnected"])n.on(d,({page:c})=>ql(c));for(let d of["reconnecting","reconnected","paused","ended"])n.on(d,()=>ya(n));return new Promise((d,c)=>{n.on(
"welcome",()=>{g("ways-in").replaceChildren(),t.battle||a.begin(),d(n)}),n.on("closed",f=>{o.abort();let h=_r((n.welcome?.player??e)?.id);!n.welcome&&!e&&f.code!==
st.wrongProtocol?c(new De(wn(f))):f.refusal?.code!=="bad_token"?uf(f,()=>$l(h?.id),r):h?.guest?Js(`${wn(f)} ${h.name} is still kept in this browser.`):i("You ha\
ve been signed out. Please sign in again.")})})}async function $l(t){let e=_r(t);if(!e){Js();return}Wr(e.id);let n=Hf();return Be(n?"returning":"connecting"),zh(
{token:e.token,refreshToken:e.refresh_token,battle:n},e)}function Fh(t){return Wr(void 0),zh(t)}function Js(t){Jr({notice:t,signIn:Fh,resume:$l}),br()}async function ub(){
Vn().length===0&&await Wn();let t=Vn(),e=ud()??(t.length===1?t[0]:void 0);return e&&!Gr(e)?e.id:void 0}async function gb(){let t=Pd();if(t?.purpose==="sign_in")
Be("connecting"),await t.login.then(e=>Fh({login:e})).catch(e=>{Js(),le(e)});else{let[e,n]=await Promise.all([ub().then($l),t?.login]);if(!e||!n)return;await e.
request("link",n),oe("You can now sign in to this account from anywhere.")}}of();cd();var yb=xd();yb||Df()||gb().catch(le);
