function k(r,t){let e=r.per||1;return r.unit==="px/tick"?e*t/1e3:r.unit==="turn"?e/360:e}var O=class{name;traits;placedBy;slots=new Map;constructor(t,e){this.name=
t.name,this.traits=t.traits??{};let n=t.fields?.filter(({name:s,unit:i})=>i==="px"&&/^\w+\.x$/.test(s))??[];this.placedBy=(n.find(({name:s})=>s==="body.x")??n[0])?.
name.slice(0,-2);for(let s of[!1,!0])for(let[i,o]of((s?t.private:t.fields)??[]).entries()){let a=o.smooth||o.unit==="px"||o.unit==="turn";this.slots.set(o.name,
{field:o,index:i,isPrivate:s,continuous:a,steps:k(o,e)})}}};var re=(r,t,e,n)=>K(16,[r,t],[e,n]),ie=(r,t,e)=>K(17,[r,t],e),oe=(r,t,e,n)=>K(18,[],[r,t,e,n]);function K(r,t,e){let n=e.map(s=>s<<1^s>>31);return Uint8Array.from(
[r,...[...t,...n].flatMap(ae)])}function ae(r){return r>>>7?[r&127|128,...ae(r>>>7)]:[r]}var Se=250,Re=64,ce=32,N=class{constructor(t,e){this.scene=t;this.send=e;this.#c=setInterval(()=>{this.#a+=t.tick_ms,(this.#s||this.#a+t.tick_ms>Se)&&this.#l(),
this.#r&&this.#o&&(this.#o=!this.#m(oe(...this.#r)))},t.tick_ms)}scene;send;#e=0;#t=0;#n=0;#i=0;#s=!1;#r;#o=!1;#a=0;#c;hold(...t){let e=this.#d(t);e!==this.#t&&
(this.#t=e,this.#l())}aim(t,e){this.#s||=Math.round(t)!==this.#n||Math.round(e)!==this.#i,this.#n=Math.round(t),this.#i=Math.round(e)}look(t,e,n,s){if(!this.scene.
map.region)return;let i=a=>Math.round(a/ce)*ce,o=[i(t),i(e),i(Math.abs(n)),i(Math.abs(s))];this.#o||=o.some((a,c)=>a!==this.#r?.[c]),this.#r=o}command(t,e={},n=[]){
let s=this.scene.schema.commands??[],i=s.findIndex(d=>d.name===t);if(i<0)return!1;let o=s[i]?.fields??[],a=o.map(d=>Math.round((e[d.name]??0)*k(d,this.scene.tick_ms))),
c=s[i]?.list;return n.length>(c?Re-o.length:0)?!1:(c&&a.push(...n.map(d=>Math.round(d*k(c,this.scene.tick_ms)))),this.#m(ie(++this.#e,i,a)))}resume(t){this.#t=this.#d(
t.scene.schema.keys?.filter((e,n)=>t.#t&1<<n)??[]),this.#e=0,this.aim(t.#n,t.#i),this.#r=t.#r,this.#o=!0,this.#l()}stop(){clearInterval(this.#c),this.#c=void 0}#d(t){
return this.scene.schema.keys?.reduce((e,n,s)=>t.includes(n)?e|1<<s:e,0)??0}#l(){this.#s=!1,this.#a=0,this.#m(re(++this.#e,this.#t,this.#n,this.#i))}#m(t){return this.#c!==
void 0&&this.send(t)}};var E=class r{constructor(t,e,n,s,i=[],o=new Uint8Array){this.width=t;this.height=e;this.cell=n;this.heights=s;this.textures=i;this.ground=o;this.columns=Math.ceil(
t/n),this.rows=Math.ceil(e/n)}width;height;cell;heights;textures;ground;columns;rows;static of(t){let e=n=>Uint8Array.from(atob(n??""),s=>s.charCodeAt(0));return new r(
t.width,t.height,t.cell,e(t.heights),t.textures,e(t.ground))}cellHeight(t,e){return this.heights[this.#e(t,e)]??0}textureAt(t,e){return this.textures[this.ground[this.#e(
Math.floor(t/this.cell),Math.floor(e/this.cell))]??0]}nearest({x:t,y:e}){return{x:Math.max(0,Math.min(this.width,t)),y:Math.max(0,Math.min(this.height,e))}}clears(t,e){
let n=Math.ceil(Math.hypot(e.x-t.x,e.y-t.y)/this.cell);for(let s=1;s<n;s++){let i=o=>t[o]+(e[o]-t[o])*s/n;if(i("z")<this.heightAt(i("x"),i("y")))return!1}return!0}#e(t,e){
let n=Math.max(0,Math.min(this.columns-1,t));return Math.max(0,Math.min(this.rows-1,e))*this.columns+n}heightAt(t,e){let n=t/this.cell-.5,s=e/this.cell-.5,i=Math.
floor(n),o=Math.floor(s),a=n-i,c=this.cellHeight(i,o)*(1-a)+this.cellHeight(i+1,o)*a,d=this.cellHeight(i,o+1)*(1-a)+this.cellHeight(i+1,o+1)*a;return c+(d-c)*(s-
o)}};var p=class{#e={};on(t,e,n){let s=this.#e[t]??new Set;this.#e[t]=s.add(e);let i=()=>s.delete(e);return n?.aborted&&i(),n?.addEventListener("abort",i),i}next(t){
return new Promise(e=>{let n=this.on(t,(...s)=>{n(),e(s[0])})})}emit(t,...e){for(let n of this.#e[t]??[])n(...e)}};var T=class extends Error{};function m(r){throw new T(r)}var le=r=>r<=4294967295?r:m("a number is over 32 bits"),de=r=>r>>>1^-(r&1),J=r=>!!r.recent&&!r.wrap,S=(r,t)=>t<<
-(r.wrap??0)>>>-(r.wrap??0)|0,A=(r,t)=>t<<-(r.wrap??0)>>-(r.wrap??0),x=class{constructor(t){this.bytes=t}bytes;#e=0;get done(){return this.#e===this.bytes.length}byte(){
return this.bytes[this.#e++]??m("the batch ends early")}uvarint(){for(let t=0,e=1;;e*=128){let n=this.byte();if(t=le(t+(n&127)*e),n<128)return t}}take(t){return t>
this.bytes.length-this.#e&&m("a section is longer than the batch"),this.#e+=t,this.bytes.subarray(this.#e-t,this.#e)}},M=class{constructor(t=new Uint8Array){this.
bytes=t}bytes;#e=0;bit(){return(this.bytes[this.#e>>3]??0)>>7-(this.#e++&7)&1}unsigned(t=0){let e=t;for(;!this.bit();)++e>32&&m("a number is over 32 bits");let n=1;
for(;e-- >0;)n=n*2+this.bit();return le(n-2**t)}signed(t=0){return de(this.unsigned(t))}step(){return-de(this.unsigned()+1)|0}whole(t,e){let n=this.signed(t.order);
return S(t,J(t)?n+e:n)}};var U=class{constructor(t,e,n){this.id=t;this.kind=e;this.view=n}id;kind;view;shared=[];private;upcoming;has(t){let e=this.kind.slots.get(t);return e!==void 0&&
(!e.isPrivate||this.private!==void 0)}get(t,e=0){let n=this.kind.slots.get(t),s=n&&(n.isPrivate?this.private:this.shared)?.[n.index];if(!n||s===void 0)return e;
let i=n.continuous&&!n.isPrivate?this.upcoming?.[n.index]:void 0,o=i===void 0?0:A(n.field,i-s);return(s+o*this.view.fraction)/n.steps}get team(){return this.get(
"object.team",-1)}get seat(){return this.get("object.seat",-1)}get remembered(){return this.get("fog.remembered")!==0}};var D={skip:1,model:2,kind:3};function ue(r,t,e,n,s){let i=t.map(a=>a.slopes.some(Boolean)?r.bit()?he(r,me(a)):me(a):a);for(let a=t.length;r.bit();){a-=1+r.unsigned(
D.skip);let c=i[a]??m("a change is before the first object");i[a]=r.bit()?void 0:he(r,c)}let o=i.filter(a=>a!==void 0);for(let a=t.at(-1)?.id??0;r.bit();)a=a+r.
signed(n)+1>>>0,o.push(H(r,a,o,e,s));return o.sort((a,c)=>a.id-c.id),o.some((a,c)=>a.id===o[c-1]?.id)&&m("an id was created while held"),o}function me(r){let{fields:t,
values:e,slopes:n}=r;return{...r,values:t.map((s,i)=>S(s,(e[i]??0)+(n[i]??0)))}}function he(r,t){let e=[...t.values],n=[...t.slopes],s=[];for(let[i,o]of t.fields.
entries())if(o.smooth){let a=r.signed();e[i]=S(o,(e[i]??0)+a),n[i]=A(o,(n[i]??0)+a)}else s.push([i,o]);for(let i=s.length;r.bit();){i-=1+r.unsigned();let[o,a]=s[i]??
m("a change is before the first field");e[o]=S(a,(e[o]??0)+r.step())}return{...t,values:e,slopes:n}}function H(r,t,e,n,s){let i=r.bit()?e.at(-1-r.unsigned(D.model))??
m("a model is not held"):void 0,o=i?.kind??r.unsigned(D.kind),a=n[o]??m("a kind is not in the schema"),c=[],d=[];for(let[h,l]of a.entries()){let u=!i||J(l);c.push(
u?r.whole(l,s):S(l,(i.values[h]??0)+r.signed(l.near))),d.push(l.smooth?A(l,(i?.slopes[h]??0)+r.signed()):0)}return{id:t,kind:o,fields:a,values:c,slopes:d}}var j={objects:[],events:[],marks:new Set},Y={mark:5,regionId:8},Q=128;function B(r,t,e,n=0){let s=ue(r,t.objects,e.objects,n,e.tick),i=[...t.events];for(;r.bit();)
i.push(H(r,0,i,e.events,e.tick));return{objects:s,events:i.slice(t.events.length),marks:Pe(r,t.marks)}}function Pe(r,t){let e=new Set(t);for(let n=0;r.bit();)n=
n+r.unsigned(Y.mark)>>>0,e.delete(n)||m("a mark was removed while not held");for(let n=0;r.bit();)n=n+r.unsigned(Y.mark)>>>0,e.has(n)&&m("a mark was created whi\
le held"),e.add(n);return e}function pe(r){let[t=0,e=0,n=0,s=0]=r;return r.length===4&&t<=n&&e<=s&&Math.max(n,s)<=Q?{left:t,top:e,right:n,bottom:s}:m("a window \
is no block of regions")}function fe(r,t,e,n){let s=new x(r),i=new Map;for(let o=t.top;o<t.bottom;o++)for(let a=o*Q+t.left;a<o*Q+t.right;a++){let c=new M(s.take(
s.uvarint()));i.set(a,B(c,e.get(a)??j,n,Y.regionId))}return s.done?i:m("there are more regions than the window has")}var be=1,X=2,_=128,f={team:1,seat:2,overview:3,own:4,window:5,regions:6},ye={team:j,seat:j,own:j,regions:new Map},b={epoch:0,tick:0,objects:[],privateObjects:[],
marks:new Set,events:[],privateEvents:[],ack:0,window:{left:0,top:0,right:0,bottom:0},overview:[]},V=([r=0])=>r===be||r===X||r>=_,R=class{#e;#t;#n;#i;#s=b;#r=ye;#o=!1;constructor(t){
this.#e=t.kinds?.map(e=>e.fields??[])??[],this.#t=t.kinds?.map(e=>e.private??[])??[],this.#i=t.events??[],this.#n=this.#i.map(({fields:e})=>e?.map(n=>({...n,smooth:!1}))??
[])}apply(t){let e;try{e=this.#a(new x(t))}catch(n){if(!(n instanceof T))throw n;e="malformed"}return e!=="stale"&&(this.#o=typeof e=="object"),typeof e=="objec\
t"&&(this.#s=e),e}#a(t){let e=t.byte();if(e>=_){let i=this.#s.tick+1;return this.#o&&e===_+i%_?this.#c(t,this.#s.epoch,i):"gap"}let[n,s]=[t.uvarint(),t.uvarint()];
return e!==be&&e!==X?"malformed":n<this.#s.epoch?"stale":e===X?this.#c(t,n,s,b,ye):!this.#o||n>this.#s.epoch||s>this.#s.tick+1?"gap":s<=this.#s.tick?"stale":this.#c(
t,n,s)}#c(t,e,n,s=this.#s,i=this.#r){let o=Oe(t),a=C=>new M(o.get(C)),c={objects:this.#e,events:this.#n,tick:n},[d,h]=[a(f.seat),o.get(f.window)],l=d.bit()?s.ack+
d.step()>>>0:s.ack,u=h?pe(h):s.window;this.#r={team:B(a(f.team),i.team,c),seat:B(d,i.seat,{...c,objects:this.#t}),own:B(a(f.own),i.own,c),regions:fe(o.get(f.regions)??
new Uint8Array,u,i.regions,c)};let{team:w,seat:v,own:$,regions:se}=this.#r,G=[w,$,...se.values()];return{epoch:e,tick:n,ack:l,window:u,objects:se.size?Ce(G):w.objects,
marks:new Set(G.flatMap(({marks:C})=>[...C])),events:G.flatMap(C=>this.#d(C)),privateObjects:v.objects,privateEvents:this.#d(v),overview:o.has(f.overview)?Ee(a(
f.overview)):s.overview}}#d({events:t}){return t.flatMap(({kind:e,values:n})=>{let s=this.#i[e];return s?[{kind:e,signal:s,values:n}]:[]})}},Ce=r=>r.flatMap(({objects:t})=>t).
sort((t,e)=>t.id-e.id).filter((t,e,n)=>t.id!==n[e-1]?.id);function Oe(r){let t=new Map;for(;!r.done;){let e=r.byte();t.has(e)&&Object.values(f).includes(e)&&m("\
a section appears twice"),t.set(e,r.take(r.uvarint()))}return t}function Ee(r){let t=[];for(let e=r.unsigned();e>0;e--)t.push([r.unsigned(),r.unsigned()]);return t}var g=class extends p{constructor(e,n){super();this.scene=e;this.kinds=n}scene;kinds;entities=new Map;marks=new Map;frame=b;fraction=0;get tick(){return this.frame.
tick+this.fraction}get crowds(){let{width:e,region:n=0}=this.scene.map,{left:s,top:i,right:o,bottom:a}=this.frame.window,c=n/2,d=Math.ceil(e/c);return this.frame.
overview.flatMap(([h,l],u)=>{let[w,v]=[(u%d+.5)*c,(Math.floor(u/d)+.5)*c],$=w>s*n&&w<o*n&&v>i*n&&v<a*n;return h+l>0&&!$?[{x:w,y:v,size:c,friends:h,others:l}]:[]})}secondsUntil(e){
return(e-this.tick)*this.scene.tick_ms/1e3}having(e){return[...this.entities.values()].filter(n=>n.has(e))}apply(e){let{entities:n,marks:s}=this,i=this.frame!==
b&&e.tick===this.frame.tick,o=this.#e(e);this.marks=new Map([...e.marks].map(a=>[a,s.get(a)??this.#t(a)])),this.frame=e;for(let a of n.values())this.entities.get(
a.id)!==a&&this.emit("remove",a);for(let a of o)this.emit(n.get(a.id)===a?"update":"create",a);for(let a of s.values())this.marks.has(a.id)||this.emit("markRemo\
ve",a);for(let a of this.marks.values())s.has(a.id)||this.emit("markCreate",a);if(!i)for(let a of[...e.events,...e.privateEvents])this.emit("event",this.#n(a));
this.emit("tick",e)}#e(e){let n=new Map(e.privateObjects.map(o=>[o.id,o.values])),s=new Map,i=[];for(let{id:o,kind:a,values:c}of e.objects){let d=this.kinds[a];
if(!d)continue;let h=this.entities.get(o),l=h?.kind===d?h:new U(o,d,this),u=n.get(o);(l!==h||!ge(l.shared,c)||!ge(l.private,u))&&i.push(l),l.shared=c,l.private=
u,l.upcoming=void 0,s.set(o,l)}return this.entities=s,i}#t(e){let{width:n,mark_size:s}=this.scene.map,i=Math.ceil(n/s);return{id:e,size:s,x:(e%i+.5)*s,y:(Math.floor(
e/i)+.5)*s}}#n({signal:e,values:n}){let s=e.fields?.map((i,o)=>[i.name,(n[o]??0)/k(i,this.scene.tick_ms)]);return{name:e.name,values:Object.fromEntries(s??[])}}};
function ge(r,t){return r===t||r!==void 0&&t!==void 0&&r.every((e,n)=>e===t[n])}var P=class{id;seat;team;watched;scene;kinds;catalog;terrain;scenery;view;controls;roster=new Map;constructor({id:t,seat:e,team:n,scene:s},i){this.watched=!i,this.
id=t,this.seat=e,this.team=n,this.scene=s,this.kinds=(s.schema.kinds??[]).map(o=>new O(o,s.tick_ms)),this.catalog=Object.fromEntries(this.kinds.map(({name:o,traits:a})=>[
o,a])),this.terrain=E.of(s.map),this.scenery=(s.map.scenery??[]).flatMap(o=>{let a=this.kinds[o.kind];return a?[{...o,kind:a}]:[]}),this.view=new g(s,this.kinds),
this.controls=new N(s,i??(()=>!1)),i||this.controls.stop()}continuesIn({id:t,seat:e,scene:n}){return t===this.id&&e===this.seat&&JSON.stringify(n)===JSON.stringify(
this.scene)}teamOf(t){return t%this.scene.teams}};var L=1,Z={replaced:4e3,wrongProtocol:4001,tokenRefused:4002,kicked:4004,banned:4005},Te={name:24,chat:280,leastPassword:8,password:128};var z=class{constructor(t){this.first=t}first;gateways=[];#e=-1;#t=[];#n=[];reset(){this.#e=-1,this.#n=[]}lose(t){this.#n=[...this.#n.filter(e=>e!==t),t],this.#t=
[]}next(){let t=0;if(this.#t.length===0){let n=new Set([...this.gateways.flatMap(i=>this.#i(i)),this.first]);this.#t=[...[...n].filter(i=>!this.#n.includes(i)),
...this.#n];let s=Math.min(250*2**this.#e,2e3);++this.#e>0&&(t=s*(1+Math.random())/2)}let e=Math.min(1500*2**this.#e,6e3);return{url:this.#t.shift()??this.first,
pauseMs:t,patienceMs:e}}#i(t){return(/^(wss|https):/.test(this.first)?/^https:\/\//:/^https?:\/\//).test(t)?[`${t.replace(/^http/,"ws").replace(/\/$/,"")}/ws`]:
[]}};var Ae=[...Object.values(Z),1002,1007,1008,1009],je=["banned","bad_token"],we={code:1006,reason:"the server does not answer"},Be=500,We={ping:2,answer:3},Fe={ping:4,
answer:10},Ne=4,Ue=2,_e=1e4,I=class extends p{constructor(e,n){super();this.options=e;this.expecting=n;if(this.#e=new z(e.url),this.#t=e.reconnectMs??12e4,!(this.#t>=
0))throw new RangeError(`reconnectMs must be 0 or more, not ${e.reconnectMs}`);this.#n=e.login,this.#i=e.token,this.#s=e.refreshToken,this.battle=e.battle,this.#a=
e.battle!==void 0&&this.#t>0,this.#p(e.url,_e)}options;expecting;ping;online=!1;battle;#e;#t;#n;#i;#s;#r;#o="";#a;#c=!1;#d;#l;#m=0;#f=0;#h=0;send(e){return!this.
online||this.#r?.readyState!==this.#r?.OPEN?!1:(this.#r?.send(e instanceof Uint8Array?e:JSON.stringify(e)),!0)}adopt({token:e,refresh_token:n}){this.#n=void 0,this.#i=
e,this.#s=n,this.emit("tokens",{token:e,refresh_token:n})}close(){clearTimeout(this.#l),this.#k()}#p(e,n){let{name:s,WebSocket:i=WebSocket}=this.options,o=new i(
e);this.#r=o,this.#o=e,this.#d=setTimeout(()=>this.#u(we),n),o.binaryType="arraybuffer",o.onopen=()=>{let c={type:"hello",protocol:1,name:s,login:this.#n,token:this.#i,
refresh_token:this.#s,battle:this.battle};o.send(JSON.stringify(c))},o.onerror=()=>{};let a;o.onclose=({code:c,reason:d})=>this.#u({code:c,reason:d,...a&&{refusal:a}}),
o.onmessage=({data:c})=>{if(this.#f=this.#h=0,typeof c!="string")return this.emit("binary",new Uint8Array(c));let d=JSON.parse(c);d.type==="error"&&(!this.online||
je.includes(d.code))?a=d:this.#y(d)}}#y(e){switch(e.type){case"welcome":this.online=!0,this.#e.gateways=e.gateways??[],this.#a=this.#t>0,this.#m=0,this.#b();break;case"\
gateways":this.#e.gateways=e.urls??[];break;case"pong":this.ping=ve()-e.id>>>0;break}this.emit("message",e),(e.type==="welcome"||e.type==="tokens")&&this.adopt(
e)}#b(){clearTimeout(this.#d),this.#d=setTimeout(()=>{this.#m++,this.#f++,this.#b()},Be),this.#m===Ue&&this.#g();let e=this.#a&&this.expecting()?We:Fe;this.#f>=
e.ping&&this.#h++>=e.answer?this.#u(we):(this.#h===1||this.#m%Ne===0)&&this.send({type:"ping",id:ve()})}#g(){clearTimeout(this.#l),this.#l=void 0,this.#c=!1,this.#e.
reset()}#u(e){let n=this.online;if(this.#k(),!this.#a||this.#c||Ae.includes(e.code)){this.#v(e);return}this.#l??=setTimeout(()=>this.#x(e),Math.min(this.#t,2**31-
1)),n&&this.#e.lose(this.#o),this.#w(),n&&this.emit("lost",e)}#w(){let{url:e,pauseMs:n,patienceMs:s}=this.#e.next();this.#d=setTimeout(()=>{try{this.#p(e,s)}catch{
this.#w()}},n)}#x({code:e}){this.#c=!0,this.online||this.#v({code:e,reason:`no gateway answered for ${this.#t/1e3} s`})}#v(e){this.close(),this.emit("closed",e)}#k(){
clearTimeout(this.#d);let e=this.#r;this.online=!1,this.#r=this.ping=void 0,e&&(e.onopen=e.onmessage=e.onclose=null,e.close(1e3))}},ve=()=>performance.now()>>>0;var y=class extends Error{name="RequestError";code;retryAfter;constructor({code:t,message:e,retry_after:n}){super(e),this.code=t,this.retryAfter=n}},q=class{constructor(t){
this.send=t}send;#e=new Map;#t=0;#n=!1;make(t,e){return new Promise((n,s)=>{let i=++this.#t,o={type:"request",id:i,op:t,args:e};if(this.#n)throw ke();if(new TextEncoder().
encode(JSON.stringify(o)).length>4096)throw new y({code:"bad_request",message:"a request may have at most 4096 bytes"});let a={message:o,sent:!1,resolve:n,reject:s};
this.#e.set(i,a),a.sent=this.send(o)})}flush(){for(let t of this.#e.values())t.sent||=this.send(t.message)}answer({id:t,result:e,error:n}){let s=this.#e.get(t);
this.#e.delete(t),n?s?.reject(new y(n)):s?.resolve(e??{})}lose(){let t={code:"unavailable",message:"the connection was lost before the answer came"};for(let[e,{
sent:n}]of this.#e)n&&this.answer({id:e,error:t})}close(){this.#n=!0;for(let{reject:t}of this.#e.values())t(ke());this.#e.clear()}},ke=()=>new y({code:"closed",
message:"the client is closed"});function Ve(){return crypto.getRandomValues(new Uint32Array(4)).join("-")}var Le=32,ee=class extends p{welcome;tokens;profile;standing;battle;pause;#e;#t=new q(t=>this.#e.send(t));#n;#i=0;#s=!1;#r=!1;#o;#a;#c=!1;constructor(t){super();
let e=new I(t,()=>this.battle!==void 0||this.#o!==void 0);e.on("message",n=>this.#l(n)),e.on("binary",n=>this.#b(n)),e.on("tokens",n=>{this.tokens=n,this.emit("\
tokens",n)}),e.on("lost",n=>{this.#t.lose(),this.#s=!1,this.#r=!0,this.emit("reconnecting",n)}),e.on("closed",n=>{this.close(),this.emit("closed",n)}),this.#e=e}get ping(){
return this.#e.ping}get reconnecting(){return this.#r}play(t,e,{parameters:n,vehicle:s}={}){this.#o={type:"play",game:t,mode:e,parameters:n,vehicle:s},this.#c=!1,
this.#u(this.#o)}leave(){this.#d("leave")}surrender(){this.#d("surrender")}async request(t,...[e]){let n=await this.#t.make(t,e);return(t==="change_password"||t===
"sign_out_everywhere")&&this.#e.adopt(n),n}close(){this.#s=this.#r=!1,this.#g(),this.#e.close(),this.#t.close()}#d(t){this.#o=void 0,this.#a=this.#e.battle===void 0?
void 0:t,this.#u({type:t})}#l(t){switch(t.type){case"welcome":this.#m(t);break;case"reply":this.#t.answer(t);break;case"profile":this.profile=t,this.emit("profi\
le",t);break;case"standing":this.standing=t,this.emit("standing",t);break;case"games":this.welcome&&(this.welcome.games=t.games),this.emit("games");break;case"f\
riends":this.emit("friends",t);break;case"chat":this.emit("chat",t);break;case"reward":this.emit("reward",t);break;case"battle":this.#f(t);break;case"roster":this.#h(
t.seats??[]);break;case"roster_change":{let e=new Set(t.freed),n=[...this.battle?.roster.values()??[]].filter(({seat:s})=>!e.has(s));this.#h([...n,...t.seats??[]]);
break}case"paused":this.#p(t);break;case"announcement":this.emit("announcement",t.message);break;case"ended":this.#g(),this.#y(),this.emit("ended",t);break;case"\
error":{let e=this.#c&&t.code==="in_battle";if(this.#c=!1,e)break;this.#o=void 0,this.emit("refused",t);break}}this.#r&&this.#s&&this.welcome&&(this.#r=!1,this.
emit("reconnected",this.welcome))}#m(t){let e=!this.welcome;this.welcome=t,this.#e.battle===void 0&&(this.#c=this.#o!==void 0,this.#y()),this.#t.flush(),e&&this.
emit("welcome",t)}#f(t){let e=this.battle,n=this.#e.battle===t.id;n||(this.#o=void 0,this.#a=void 0),this.#e.battle=t.id,this.#n=new R(t.scene.schema),this.#i=0;
let s=e?.continuesIn(t)?e:new P(t,i=>this.#u(i));this.battle=s,s!==e&&e?.controls.stop(),this.#y(),e&&n&&(s.roster=e.roster,s.controls.resume(e.controls)),this.
pause&&this.#p({paused:!1}),s!==e&&this.emit("battle",s)}#h(t){this.battle&&(t.sort((e,n)=>e.seat-n.seat),this.battle.roster=new Map(t.map(e=>[e.seat,e])),this.
emit("roster",this.battle))}#p(t){this.pause=t.paused?t:void 0,this.emit("paused",t)}#y(){this.#s||(this.#s=!0,this.#a&&this.#u({type:this.#a}),this.#o&&this.#u(
this.#o))}#b(t){if(!this.#n||!V(t))return;let e=this.#n.apply(t);typeof e=="object"?(this.#i=0,this.battle?.view.apply(e)):e!=="stale"&&this.#i++%Le===0&&this.#u(
{type:"resync"})}#g(){this.battle?.controls.stop(),this.battle=this.#n=this.pause=this.#e.battle=void 0,this.#a=void 0}#u(t){return this.#s&&this.#e.send(t),this.#s}};function te(r,t,e=0){let n=Math.max(0,-r.secondsUntil(t.get("fog.since"))-e),s=t.kind.traits.projectile?.gravity??0,i=o=>t.get(`projectile.${o}`)+t.get(`project\
ile.v${o}`)*n;return{x:i("x"),y:i("y"),z:i("z")-s*n*n/2}}var ze=.008;function Ie(r,t,e,n=3){for(let s=0;s<=n;s+=ze){let i=te(r,t,-s),o=e.heightAt(i.x,i.y);if(i.
z<=o)return{...i,z:o,seconds:s}}}function qe(r,t,e){let{placedBy:n,traits:s}=t.kind;if(n===void 0)return;if(n==="projectile")return te(r,t);let[i,o]=[t.get(`${n}\
.x`),t.get(`${n}.y`)],a=s.flight?.altitude??s.body?.altitude??0,c=t.get(`${n}.z`,e.heightAt(i,o)+t.get(`${n}.lift`,a));return{x:i,y:o,z:c}}var W=class{constructor(t){this.tickMs=t}tickMs;#e=[];#t=0;#n=Number.NEGATIVE_INFINITY;#i=0;arrived(t,e){let n=e-t*this.tickMs,s=Math.abs(n-(this.#e.at(-1)??n))>
400;this.#e=s?[n]:[...this.#e.slice(-63),n];let i=[...this.#e].sort((o,a)=>o-a);this.#t=(i[Math.floor(i.length*.9)]??0)+this.tickMs}tickAt(t){let e=this.#t-this.#n,
n=Math.max(0,t-this.#i)*.1;return this.#n=Math.abs(e)>400?this.#t:this.#n+Math.max(-n,Math.min(n,e)),this.#i=t,(t-this.#n)/this.tickMs}};var $e=64,F=class extends g{constructor(e,n=()=>performance.now()){super(e.scene,e.kinds);this.now=n;this.#t=new W(e.scene.tick_ms),e.on("tick",s=>this.#s(s)),e.
frame!==b&&this.#s(e.frame)}now;#e=[];#t;#n=-1;advance(e=this.now()){let n=this.#t.tickAt(e);for(;this.#e[0]&&this.#i(this.#e[0],n);)this.#r();let s=this.#e[0];
if(s?.tick===this.frame.tick+1){this.fraction=Math.max(this.fraction,n-this.frame.tick);for(let{id:i,kind:o,values:a}of s.objects){let c=this.entities.get(i);c&&
c.kind===this.kinds[o]&&!Ke(c,a)&&(c.upcoming=a)}}}#i(e,n){return e.tick<=n||e.epoch!==this.frame.epoch||e.epoch!==this.#n}#s(e){e.epoch!==this.#n&&(this.#t=new W(
this.scene.tick_ms)),this.#n=e.epoch,this.#t.arrived(e.tick,this.now()),this.#e.push(e)>$e&&this.#r()}#r(){let e=this.#e.shift();this.fraction=0,e&&this.apply(e)}},
Ge=96;function Ke({kind:r,shared:t},e){return["x","y"].some(n=>{let s=r.slots.get(`${r.placedBy}.${n}`);return s!==void 0&&Math.abs((e[s.index]??0)-(t[s.index]??
0))>Ge*s.steps})}async function Je(r){return(await xe(new URL("signin",r))).methods??[]}function De(r,t,e){let n=new URL(t,r);return n.searchParams.set("return",e),xe(n)}async function xe(r){
let t=await fetch(r);if(t.ok)return t.json();let e={code:"unavailable",message:`the server answered with status ${t.status}`};throw new y(await t.json().catch(()=>e))}var He=-1,Ye=-2,Me=2e3,Qe=8,Xe=32,ne=class extends p{showing;battle;#e;#t;#n=new Map;#i;#s;#r=0;#o=0;#a={own:0,real:0};constructor({url:t,ticket:e,cue:n,WebSocket:s=WebSocket}){
super();let i=new s(t);this.#e=i,i.binaryType="arraybuffer",i.onopen=()=>this.#h({...n,type:"watch",protocol:1,ticket:e}),i.onerror=()=>{},i.onclose=({code:o,reason:a})=>this.#p(
{code:o,reason:a,...this.#s&&{refusal:this.#s}}),i.onmessage=({data:o})=>{this.#o=0,this.#s=void 0,typeof o=="string"?this.#l(JSON.parse(o)):this.#f(new Uint8Array(
o))},this.#t=setTimeout(()=>this.#c(),Me)}cue(t){this.showing&&this.#h({...t,type:"cue"})}playback(t){return new F(t.view,()=>this.#d())}close(){clearTimeout(this.#t),
this.#e.onopen=this.#e.onmessage=this.#e.onclose=null,this.#e.close(1e3)}#c(){if(++this.#o>Qe){this.#p({code:1006,reason:"the server does not answer"});return}this.#t=
setTimeout(()=>this.#c(),Me),this.#o>1&&this.#h({type:"ping",id:0})}#d(){return this.#a.own+(performance.now()-this.#a.real)*(this.showing?.speed??100)/100}#l(t){
switch(t.type){case"showing":this.#m(t);break;case"roster":if(this.#n=new Map(t.seats?.map(e=>[e.seat,e])),!this.battle)break;this.battle.roster=this.#n,this.emit(
"roster",this.battle);break;case"paused":this.emit("paused",t);break;case"ended":this.close(),this.emit("ended",t);break;case"error":this.#s=t,this.showing&&this.
emit("refused",t);break}}#m(t){let{battle:e,epoch:n,team:s,seat:i,cut:o,scene:a=this.battle?.scene}=t;a&&(this.#a={own:this.#d(),real:performance.now()},this.showing=
t,this.#i=new R(a.schema),(o||!this.battle)&&(this.battle=new P({id:e,epoch:n,seat:i,team:s,scene:a}),this.battle.roster=this.#n,this.emit("battle",this.battle)),
this.emit("showing",t))}#f(t){if(!this.#i||!V(t))return;let e=this.#i.apply(t);typeof e=="object"?(this.#r=0,this.battle?.view.apply(e)):e!=="stale"&&this.#r++%
Xe===0&&this.#h({type:"resync"})}#h(t){this.#e.readyState===this.#e.OPEN&&this.#e.send(JSON.stringify(t))}#p(t){this.close(),this.emit("closed",t)}};export{ee as Client,O as Kind,F as Playback,y as RequestError,E as Terrain,g as View,ne as Viewer,He as allSeeing,De as beginSignIn,Z as closeCodes,Ie as descentOf,
Te as limits,Ve as newKey,Ye as noSeat,qe as placeOf,te as projectileAt,L as protocolVersion,Je as signInMethods};
