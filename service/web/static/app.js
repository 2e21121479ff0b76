var[,Ls]=location.pathname.match(/\/oauth\/(authorize|device)$/)??[];Ls&&history.replaceState(null,"",`../#/${Ls}?${new URLSearchParams(location.search)}`);var V,Ds,Tc,yt,Wa,Xn,qs,Yn,Us,Ha,ja,Sc,hn=Symbol.for("pv"),eo={},to=[],$c=/^m(i|n|o|s|text|space)$/,Bs=Array.isArray,Gs=to.slice,$t=Object.assign;function St(e){e&&e.parentNode&&e.remove()}function Zn(e,t,o,r,s){var i={type:e,props:t,key:o,ref:r,__k:null,__:null,__b:0,__e:null,__c:null,constructor:hn,__v:s||++Ds,__i:-1,__u:0};return!s&&V.vnode&&V.vnode(i),i}function b(e){return e.children}function Qn(e,t){this.props=e,this.context=t,this.__g=0}function Et(e,t){if(t!=null){for(var o;t<e.__k.length;t++)if((o=e.__k[t])&&o.__e)return o.__e;if(typeof e.type!="function"||e.props.__P)return null}return e.__&&Et(e.__,e.__i+1)}function zs(e){(8&e.__g||(e.__g|=8,yt.push(e),Xn++))&&Wa==V.debounceRendering||((Wa=V.debounceRendering)||queueMicrotask)(Ws)}function Ws(){try{for(var e,t,o,r,s,i,_,l=1;yt.length;)if(V.__k&&V.__k(),yt.length>l&&yt.sort(qs),e=yt.shift(),l=yt.length,e&&8&e.__g&&(s=e.__P)&&(r=(t=e.__v).__e,i=[],_=[],(o=$t({constructor:hn},t)).__v=t.__v+1,V.vnode&&V.vnode(o),Va(s,o,t,e.__n,s.namespaceURI,32&t.__u?[r]:null,i,r||Et(t),32&t.__u,_),o.__v=t.__v,o.__.__k[o.__i]=o,Ks(i,o,_),t.__=t.__e=null,o.__e!=r))for(;(o=o.__)&&o.__c&&!o.props.__P;)o.__e=null,o.__k.some(function(c){return c&&(o.__e=c.__e)})}finally{(Xn=yt.length)&&(Wa||queueMicrotask)(Ws)}}function js(e,t,o,r,s,i,_,l,c,p,u){var h,m,d,f,w,v,S,E=r.__k||to;for(Bs(t)||(t=[t]),c=Ec(o,t,E,c,v=t.length),h=0;h<v;h++)(d=o.__k[h])!=null&&(m=~d.__i&&E[d.__i]||eo,d.__i=h,S=Va(e,d,m,s,i,_,l,c,p,u),f=d.__e,(m.ref!=d.ref||8&m.__u)&&(m.ref&&Ka(m.ref,null,d,m),d.ref&&u.push(d.ref,d.__c||f,d)),w=w||f,!(4&d.__u)||d.__v&&c&&c==m.__e&&typeof d.type=="function"?typeof d.type=="function"&&S!==void 0?c=S:f&&(c=f.nextSibling):c=Hs(d,c,e,!m.__v),m.__&&(m.__=m.__e=null),d.__u&=-21);return o.__e=w,c}function Ec(e,t,o,r,s){var i,_,l,c,p,u,h,m,d,f=o.length,w=f,v=0,S=0,E=e.__k=Array(s);for(i=0;i<s;i++)(_=t[i])!=null&&typeof _!="boolean"&&typeof _!="function"?(typeof _!="object"||_.constructor===String?_=E[i]=Zn(null,_):Bs(_)?_=E[i]=Zn(b,{children:_}):_.constructor===hn&&_.__b?_=E[i]=Zn(_.type,_.props,_.key,_.ref,_.__v):E[i]=_,c=i+v,_.__=e,_.__b=e.__b+1,l=null,~(p=_.__i=Cc(_,o,c,w))&&(w--,(l=o[p])&&(l.__u|=2)),l&&l.__v?(_.__u|=16,p==c-1?v--:p==c+1?v++:p!=c&&(p>c?v--:v++,S=1)):(~p||(s>f?v--:s<f&&v++),typeof _.type!="function"&&(_.__u|=4))):E[i]=null;if(S){for(u=[],h=[],i=0;i<s;i++)if((_=E[i])&&16&_.__u){for(v=0,m=u.length;v<m;)u[d=v+m>>1]<_.__i?v=d+1:m=d;u[v]=_.__i,h[i]=v+1}for(v=u.length;i--;)h[i]&&(h[i]==v?v--:E[i].__u|=4)}if(w)for(i=0;i<f;i++)!(l=o[i])||2&l.__u||(l.__e==r&&(r=Et(l)),Ya(l,l));return r}function Hs(e,t,o,r){var s,i,_,l,c;if(typeof e.type=="function"){if(e.props.__P)return t;if(s=e.__k)for(i=0;i<s.length;i++)(_=s[i])&&(_.__=e,t=Hs(_,t,o,!1));return t}for(t&&!t.parentNode&&(t=Et(e))&&!t.parentNode&&(t=null),l=e.__e,c=t;c&&c.nodeType==8;)c=c.nextSibling;for(l!=c&&(!r&&o.moveBefore&&l.parentNode?o.moveBefore(l,t):o.insertBefore(l,t||null)),t=l;(t=t&&t.nextSibling)&&t.nodeType==8&&!t.data.startsWith("$s"););return t}function Cc(e,t,o,r){var s,i=e.key,_=e.type,l=t[o],c=l&&!(2&l.__u);if(l===null&&i==null||c&&i==l.key&&_==l.type)return o;if(r>(c?1:0)){for(s=o-1;s>=0;s--)if((l=t[s])&&!(2&l.__u)&&i==l.key&&_==l.type)return s;for(s=o+1;s<t.length;s++)if((l=t[s])&&!(2&l.__u)&&i==l.key&&_==l.type)return s}return-1}function Fs(e,t,o){o==null&&(o=""),t[0]=="-"?e.setProperty(t,o):e[t]=o}function Kn(e,t,o,r,s){var i,_;if(t=="style")if(typeof o=="string")e.style.cssText=o;else{if(typeof r=="string"&&(e.style.cssText=r=""),r)for(t in r)o&&t in o||Fs(e.style,t);if(o)for(t in o)r&&o[t]===r[t]||Fs(e.style,t,o[t])}else if(t[0]=="o"&&t[1]=="n")typeof o!="function"&&(o=null),(e.__e||(e.__e={}))[t]=o,o&&typeof r=="function"||(_=ja[t]||(ja[t]=Ac(t)),(e.__a||(e.__a={}))[t]=Ha,i=t!=(t=t.replace(Us,"$1")),(t=t.slice(2))[0]<"a"&&(t=t.toLowerCase()),o?e.addEventListener(t,_,i):e.removeEventListener(t,_,i));else{if(s=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{return void(e[t]=o??"")}catch{}if(typeof o=="function")return;o==null||o===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&o==1?"":o)}}function Ac(e){return function(t){var o=this.__e;if(o){if(o=o[e],t[Yn]==null)t[Yn]=Ha++;else if(t[Yn]<this.__a[e])return;return o(V.event?V.event(t):t)}}}function Va(e,t,o,r,s,i,_,l,c,p){var u,h,m,d,f,w,v,S,E,I,z,R,B,W,q,k,x,G,te=t.type;if(t.constructor!==hn)return null;128&o.__u&&(c=32&o.__u,u=o.__c.__z)&&(t.__u|=c,h=i=[],u.nodeType==8?l=Jn(u,i):i.push(u),l=i[0]||l),(u=V.__b)&&u(t);e:if(typeof te=="function"){m=_.length;try{if(S=t.props,E=(u=te.prototype)&&u.render,I=(u=te.contextType)&&r[u.__c],z=u?I?I.props.value:u.__:r,(d=o.__c)?(t.__c=d,2&d.__g&&(d.__g|=1)):(E?t.__c=d=new te(S,z):(t.__c=d=new Qn(S,z),d.constructor=te,d.render=Pc),I&&I.sub(d),d.state||(d.state={}),d.__n=r,d.__g|=8,d.__h=[],d.__k=[]),E&&(d.__s||(d.__s=d.state),te.getDerivedStateFromProps&&(d.__s==d.state&&(d.__s=$t({},d.__s)),$t(d.__s,te.getDerivedStateFromProps(S,d.__s)))),f=d.props,w=d.state,d.__v=t,o.__c){if(S!==f&&E&&!te.getDerivedStateFromProps&&d.componentWillReceiveProps&&d.componentWillReceiveProps(S,z),t.__v==o.__v&&!(8&d.__g)||!(4&d.__g)&&d.shouldComponentUpdate&&d.shouldComponentUpdate(S,d.__s,z)===!1){t.__v!=o.__v&&(d.props=S,d.state=d.__s,d.__g&=-9),t.__e=o.__e,t.__k=o.__k,t.__k.some(function(O){O&&(O.__=t)}),to.push.apply(d.__h,d.__k),d.__k=[],d.__h.length&&_.push(d),l=Et(o);break e}d.componentWillUpdate&&d.componentWillUpdate(S,d.__s,z),E&&d.componentDidUpdate&&d.__h.push(function(){d.componentDidUpdate(f,w,v)})}else E&&!te.getDerivedStateFromProps&&d.componentWillMount&&d.componentWillMount(),E&&d.componentDidMount&&d.__h.push(d.componentDidMount);d.context=z,d.props=S,d.__P=e,d.__g&=-5,R=V.__r,B=E?1:25;do d.__g&=-9,R&&R(t),u=d.render(d.props,d.state=d.__s,d.context);while(8&d.__g&&--B);E&&(to.push.apply(d.__h,d.__k),d.__k=[]),d.state=d.__s,d.getChildContext&&(r=$t({},r,d.getChildContext())),E&&o.__c&&d.getSnapshotBeforeUpdate&&(v=d.getSnapshotBeforeUpdate(f,w)),W=u&&u.type===b&&u.key==null?u.props.children:u,S.__P&&(u=l,s=(e=S.__P).namespaceURI,c=i=null,o.props&&o.props.__P!=e&&(o.__k.some(function(O){O&&Ya(O,O)}),o.__k=null),l=o.__k&&Et(o,0)),l=js(e,W,t,o,r,s,i,_,l,c,p),S.__P&&(t.__e=null,l=u),t.__u&=-161,h&&h.some(St),d.__h.length&&_.push(d),1&d.__g&&(d.__g&=-4)}catch(O){if(_.length=m,t.__v=null,c||i)if(O&&O.then){if(t.__u|=128|c,i){for(~(x=i.indexOf(l||void 0))||(x=i.length);(G=i[x-1])&&G.nodeType==8;)x--;for(;x<i.length;x++)if(G=i[x])if(i[x]=null,q){if(G==k)break}else{if(G.nodeType!=8)break;G.data.startsWith("$s")&&(k=Jn(q=G))}}if(!q){for(;l&&l.nodeType==8&&l.nextSibling;)l=l.nextSibling;q=l}(u=Jn(q=t.__c.__z||(t.__c.__z=q)))?(t.__e=q,l=u):t.__e=l,l=l&&l.nextSibling}else i&&i.some(St);else t.__e=o.__e;t.__k||(t.__k=o.__k||[]),t.__k.some(function(ne){ne&&(ne.__=t)}),O&&O.then||Vs(t),(u=o.__c)&&u.__v!=t&&((t.__c=u).__v=t),V.__e(O,t,o)}}else l=t.__e=xc(o.__e,t,o,r,s,i,_,c,p,e);return(u=V.diffed)&&u(t),l}function Jn(e,t){if(e&&e.nodeType==8&&e.data.startsWith("$s"))for(var o=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith("$s"))o++;else if(e.data.startsWith("/$s")&&!--o)return e}t&&t.push(e)}}function Vs(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(Vs))}function Ks(e,t,o){for(var r=0;r<o.length;)Ka(o[r++],o[r++],o[r++]);V.__c&&V.__c(t,e),e.some(function(s){try{e=s.__h,s.__h=[],e.some(function(i){i.call(s)})}catch(i){V.__e(i,s.__v)}})}function xc(e,t,o,r,s,i,_,l,c,p){var u,h,m,d,f,w,v,S,E=o.props||eo,I=t.props,z=t.type;if(z=="svg"?s="http://www.w3.org/2000/svg":z=="math"?s="http://www.w3.org/1998/Math/MathML":s||(s="http://www.w3.org/1999/xhtml"),i){for(u=0;u<i.length;u++)if((f=i[u])&&(z?f.localName==z:f.nodeType==3)){e=f,i[u]=null;break}}if(!e){if(S=p.ownerDocument||document,!z)return S.createTextNode(I);e=S.createElementNS(s,z,I.is?I:p),l&&(V.__m&&V.__m(t,i),l=!1),i=null}if(z){if(p=z=="template"&&e.content||e,i=z=="textarea"&&I.defaultValue!=null?null:i&&Gs.call(p.childNodes),!l&&i)for(E={},u=0;u<e.attributes.length;u++)E[(f=e.attributes[u]).name]=f.value;for(u in E)f=E[u],u=="dangerouslySetInnerHTML"?m=f:u=="children"||u in I||u=="value"&&"defaultValue"in I||u=="checked"&&"defaultChecked"in I||Kn(e,u,null,f,s);for(u in I)f=I[u],u=="children"?d=f:u=="dangerouslySetInnerHTML"?h=f:u=="value"?w=f:u=="checked"?v=f:l&&typeof f!="function"||E[u]===f||Kn(e,u,f,E[u],s);h?(l||m&&(h.__html==m.__html||h.__html==e.innerHTML)||(e.innerHTML=h.__html),t.__k=[]):(m&&(e.textContent=""),(z=="foreignObject"||s=="http://www.w3.org/1998/Math/MathML"&&$c.test(z))&&(s="http://www.w3.org/1999/xhtml"),js(p,d,t,o,r,s,i,_,i?i[0]:o.__k&&Et(o,0),l,c),i&&i.some(St)),l&&z!="textarea"||(u="value",z=="progress"&&w==null?e.removeAttribute(u):w==null||w===e[u]&&(z!="progress"||w)||Kn(e,u,w,E[u],s),u="checked",v!=null&&v!=e[u]&&Kn(e,u,v,E[u],s))}else E===I||l&&e.data==I||(e.data=I);return e}function Ka(e,t,o,r){try{typeof e=="function"?t?t.__x=e(t)||1:r&&(r=r.__c||r.__e)&&(t=r.__x)&&(r.__x=null,typeof t=="function"?t():e(null)):e.current=t}catch(s){V.__e(s,o)}}function Ya(e,t,o){var r,s,i,_;if(V.unmount&&V.unmount(e),!(r=e.ref)||r.current&&r.current!=e.__e||Ka(r,null,t,e),r=e.__c){if(r.componentWillUnmount)try{r.componentWillUnmount()}catch(l){V.__e(l,t)}r.__P=r.__n=null}if(r=e.__k)for(_=0;_<r.length;_++)r[_]&&Ya(r[_],t,typeof e.type!="function"||o&&!e.props.__P);o||((r=e.__c)&&(r=r.__z)&&(s=Jn(r,i=[]))&&(r==e.__e&&i.some(St),St(s),St(r)),St(e.__e)),e.__e=e.__c=e.__=null}function Pc(e,t,o){return this.constructor(e,o)}function Ys(e,t){var o,r,s,i;V.__&&V.__(e,t),t.nodeType==9&&(t=t.documentElement),r=(o=e&&32&e.__u)?null:t.__k,t.__k=Zn(b,{children:[e]}),s=[],i=[],Va(t,t.__k,r||eo,eo,t.namespaceURI,r?null:t.firstChild?Gs.call(t.childNodes):null,s,r?r.__e:t.firstChild,o,i),Ks(s,t.__k,i),t.__k.props.children=null}V={__e:function(e,t,o,r){for(var s,i,_;t=t.__;)if((s=t.__c)&&(t=s.__v)&&!(1&s.__g)){s.__g|=4;try{if((_=(i=s.constructor)&&i.getDerivedStateFromError)&&s.setState(i.getDerivedStateFromError(e)),s.componentDidCatch&&(s.componentDidCatch(e,r||{}),_=1),_&&8&s.__g)return void(s.__g|=2)}catch(l){e=l}}throw Xn=0,e}},Ds=0,Tc=function(e){return e!=null&&e.constructor===hn},Qn.prototype.setState=function(e,t){var o=this.__s;o&&o!=this.state||(o=this.__s=$t({},this.state)),typeof e=="function"&&(e=e($t({},o),this.props)),e&&($t(o,e),this.__v&&(t&&this.__k.push(t),zs(this)))},Qn.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),zs(this))},Qn.prototype.render=b,yt=[],Xn=0,qs=function(e,t){return e.__v.__b-t.__v.__b},Yn=Symbol(),Us=/(PointerCapture)$|Capture$/i,Ha=0,ja={},Sc=0;var oi,Se,Zs,Za=Object.is,no=0,ai=[],oo=[],ue=V,Qs=ue.__r,Js=ue.diffed,Xs=ue.__c,ei=ue.unmount;function yn(e){var t=oi++;ue.__h&&ue.__h(Se,t,no||e),no=0;var o=Se.__H||(Se.__H={__:[],__h:[]});return o.__[t]||(o.__[t]={})}function C(e){return no=1,Rc(li,e)}function Rc(e,t,o){var r,s=yn(2);return s.t=e,s.__c||(s.__=[o?o(t):li(void 0,t),function(i){var _=(s.__N||s.__)[0],l=s.t(_,i);Za(_,l)||(s.__N=[l,s.__[1]],s.__c.setState({}))}],s.__c=Se,Se.__f||(Se.__f=!0,Se.shouldComponentUpdate=(r=Se.shouldComponentUpdate,function(i,_,l){var c=this.__H;if(!c)return!0;var p=!1,u=this.props!=i;if(c.__.some(function(m){m.__N&&(p=!0,Za(m.__[0],m.__N[0])||(u=!0))}),r){var h=r.call(this,i,_,l);return p?h||u:h}return!p||u}))),s.__}function D(e,t){var o=yn(3);!ue.__s&&Ja(o.__H,t)&&(o.__P=!0,o.__=e,o.u=t,Se.__H.__h.push(o))}function ri(e,t){var o=yn(4);!ue.__s&&Ja(o.__H,t)&&(o.__P=!1,o.__=e,o.u=t,Se.__h.push(o))}function de(e){return no=5,nt(function(){return{current:e}},[])}function nt(e,t){var o=yn(7);return Ja(o.__H,t)&&(o.__=e(),o.__H=t),o.__}function si(){for(var e=yn(11),t=Se.__v;!e.__;){var o=t.__c||t,r=o.__m||!t.__&&(o.__m=["P0",0]);r&&(e.__=r[0]+"-"+r[1]++),t=t.__}return e.__}function ii(e){for(var t,o=[],r=function(){try{fn(t)}catch(s){e?ue.__e(s,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw s},o.push(t))}};t=oo.shift();)r();oo=o}function Mc(){var e;do for(ii(1);e=ai.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(fn),t.__h.some(Qa),t.__h=[]}catch(o){t.__h=[],ue.__e(o,e.__v)}}while(oo.length)}ue.__k=ii,ue.__r=function(e){Qs&&Qs(e);var t=e.__c,o=t.__H;o&&(Se==t?t.__h=[]:(o.__h.some(fn),o.__h.some(Qa)),o.__h=[],o.__.some(function(r){r.__N&&(r.__=r.__N),r.u=r.__N=void 0})),Se=t,oi=0},ue.diffed=function(e){Js&&Js(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&ni(ai.push(t)),t.__H.__.some(function(o){o.u&&(o.__H=o.u)})),Se=null},ue.__c=function(e,t){t.some(function(o){try{o.__h.some(fn),o.__h=o.__h.filter(function(r){return!r.__||Qa(r)})}catch(r){o.__h=[function(){throw r}]}}),Xs&&Xs(e,t)},ue.unmount=function(e){ei&&ei(e);var t,o,r=e.__c;r&&r.__H&&(r.__H.__.some(function(s){try{if(s.__P&&s.__c){if(o===void 0){for(o=e.__;o&&(!o.__c||!o.__c.__P);)o=o.__;o=o&&o.__c}s.__P=o,ni(oo.push(s))}else fn(s)}catch(i){t=i}}),r.__H=void 0,t&&ue.__e(t,r.__v))};var ti=typeof requestAnimationFrame=="function";function Ic(e){var t=function(){clearTimeout(o),ti&&cancelAnimationFrame(r),setTimeout(e)},o=setTimeout(t,35),r=ti&&requestAnimationFrame(t)}function ni(e){e!=1&&Zs==ue.requestAnimationFrame||((Zs=ue.requestAnimationFrame)||Ic)(Mc)}function fn(e){var t=e.__c;typeof t=="function"&&(e.__c=void 0,t())}function Qa(e){e.__c=e.__()}function Ja(e,t){return!e||e.length!=t.length||t.some(function(o,r){return!Za(o,e[r])})}function li(e,t){return typeof t=="function"?t(e):t}var Oc=/\{[^{}]+\}/g,Nc=()=>typeof process=="object"&&Number.parseInt(process?.versions?.node?.substring(0,2))>=18&&process.versions.undici;function Lc(){return Math.random().toString(36).slice(2,11)}function di(e){let{baseUrl:t="",Request:o=globalThis.Request,fetch:r=globalThis.fetch,querySerializer:s,bodySerializer:i,pathSerializer:_,headers:l,requestInitExt:c=void 0,...p}={...e};c=Nc()?c:void 0,t=ui(t);let u=[];async function h(m,d){let{baseUrl:f,fetch:w=r,Request:v=o,headers:S,params:E={},parseAs:I="json",querySerializer:z,bodySerializer:R=i??Fc,pathSerializer:B,body:W,middleware:q=[],...k}=d||{},x=t;f&&(x=ui(f)??t);let G=typeof s=="function"?s:_i(s);z&&(G=typeof z=="function"?z:_i({...typeof s=="object"?s:{},...z}));let te=B||_||zc,O=W===void 0?void 0:R(W,ci(l,S,E.header)),ne=ci(O===void 0||O instanceof FormData?{}:{"Content-Type":"application/json"},l,S,E.header),ce=[...u,...q],Wn={redirect:"follow",...p,...k,body:O,headers:ne},jn,Hn,ft=new v(Dc(m,{baseUrl:x,params:E,querySerializer:G,pathSerializer:te}),Wn),le;for(let be in k)be in ft||(ft[be]=k[be]);if(ce.length){jn=Lc(),Hn=Object.freeze({baseUrl:x,fetch:w,parseAs:I,querySerializer:G,bodySerializer:R,pathSerializer:te});for(let be of ce)if(be&&typeof be=="object"&&typeof be.onRequest=="function"){let _e=await be.onRequest({request:ft,schemaPath:m,params:E,options:Hn,id:jn});if(_e)if(_e instanceof v)ft=_e;else if(_e instanceof Response){le=_e;break}else throw new Error("onRequest: must return new Request() or Response() when modifying the request")}}if(!le){try{le=await w(ft,c)}catch(be){let _e=be;if(ce.length)for(let Tt=ce.length-1;Tt>=0;Tt--){let Vn=ce[Tt];if(Vn&&typeof Vn=="object"&&typeof Vn.onError=="function"){let pn=await Vn.onError({request:ft,error:_e,schemaPath:m,params:E,options:Hn,id:jn});if(pn){if(pn instanceof Response){_e=void 0,le=pn;break}if(pn instanceof Error){_e=pn;continue}throw new Error("onError: must return new Response() or instance of Error")}}}if(_e)throw _e}if(ce.length)for(let be=ce.length-1;be>=0;be--){let _e=ce[be];if(_e&&typeof _e=="object"&&typeof _e.onResponse=="function"){let Tt=await _e.onResponse({request:ft,response:le,schemaPath:m,params:E,options:Hn,id:jn});if(Tt){if(!(Tt instanceof Response))throw new Error("onResponse: must return new Response() when modifying the response");le=Tt}}}}let Ns=le.headers.get("Content-Length");if(le.status===204||ft.method==="HEAD"||Ns==="0"&&!le.headers.get("Transfer-Encoding")?.includes("chunked"))return le.ok?{data:void 0,response:le}:{error:void 0,response:le};if(le.ok)return{data:await(async()=>{if(I==="stream")return le.body;if(I==="json"&&!Ns){let _e=await le.text();return _e?JSON.parse(_e):void 0}return await le[I]()})(),response:le};let Ga=await le.text();try{Ga=JSON.parse(Ga)}catch{}return{error:Ga,response:le}}return{request(m,d,f){return h(d,{...f,method:m.toUpperCase()})},GET(m,d){return h(m,{...d,method:"GET"})},PUT(m,d){return h(m,{...d,method:"PUT"})},POST(m,d){return h(m,{...d,method:"POST"})},DELETE(m,d){return h(m,{...d,method:"DELETE"})},OPTIONS(m,d){return h(m,{...d,method:"OPTIONS"})},HEAD(m,d){return h(m,{...d,method:"HEAD"})},PATCH(m,d){return h(m,{...d,method:"PATCH"})},TRACE(m,d){return h(m,{...d,method:"TRACE"})},use(...m){for(let d of m)if(d){if(typeof d!="object"||!("onRequest"in d||"onResponse"in d||"onError"in d))throw new Error("Middleware must be an object with one of `onRequest()`, `onResponse() or `onError()`");u.push(d)}},eject(...m){for(let d of m){let f=u.indexOf(d);f!==-1&&u.splice(f,1)}}}}function ao(e,t,o){if(t==null)return"";if(typeof t=="object")throw new Error("Deeply-nested arrays/objects aren\u2019t supported. Provide your own `querySerializer()` to handle these.");return`${e}=${o?.allowReserved===!0?t:encodeURIComponent(t)}`}function mi(e,t,o){if(!t||typeof t!="object")return"";let r=[],s={simple:",",label:".",matrix:";"}[o.style]||"&";if(o.style!=="deepObject"&&o.explode===!1){for(let l in t)r.push(l,o.allowReserved===!0?t[l]:encodeURIComponent(t[l]));let _=r.join(",");switch(o.style){case"form":return`${e}=${_}`;case"label":return`.${_}`;case"matrix":return`;${e}=${_}`;default:return _}}for(let _ in t){let l=o.style==="deepObject"?`${e}[${_}]`:_;r.push(ao(l,t[_],o))}let i=r.join(s);return o.style==="label"||o.style==="matrix"?`${s}${i}`:i}function pi(e,t,o){if(!Array.isArray(t))return"";if(o.explode===!1){let i={form:",",spaceDelimited:"%20",pipeDelimited:"|"}[o.style]||",",_=(o.allowReserved===!0?t:t.map(l=>encodeURIComponent(l))).join(i);switch(o.style){case"simple":return _;case"label":return`.${_}`;case"matrix":return`;${e}=${_}`;default:return`${e}=${_}`}}let r={simple:",",label:".",matrix:";"}[o.style]||"&",s=[];for(let i of t)o.style==="simple"||o.style==="label"?s.push(o.allowReserved===!0?i:encodeURIComponent(i)):s.push(ao(e,i,o));return o.style==="label"||o.style==="matrix"?`${r}${s.join(r)}`:s.join(r)}function _i(e){return function(o){let r=[];if(o&&typeof o=="object")for(let s in o){let i=o[s];if(i!=null){if(Array.isArray(i)){if(i.length===0)continue;r.push(pi(s,i,{style:"form",explode:!0,...e?.array,allowReserved:e?.allowReserved||!1}));continue}if(typeof i=="object"){r.push(mi(s,i,{style:"deepObject",explode:!0,...e?.object,allowReserved:e?.allowReserved||!1}));continue}r.push(ao(s,i,e))}}return r.join("&")}}function zc(e,t){let o=e;for(let r of e.match(Oc)??[]){let s=r.substring(1,r.length-1),i=!1,_="simple";if(s.endsWith("*")&&(i=!0,s=s.substring(0,s.length-1)),s.startsWith(".")?(_="label",s=s.substring(1)):s.startsWith(";")&&(_="matrix",s=s.substring(1)),!t||t[s]===void 0||t[s]===null)continue;let l=t[s];if(Array.isArray(l)){o=o.replace(r,pi(s,l,{style:_,explode:i}));continue}if(typeof l=="object"){o=o.replace(r,mi(s,l,{style:_,explode:i}));continue}if(_==="matrix"){o=o.replace(r,`;${ao(s,l)}`);continue}o=o.replace(r,_==="label"?`.${encodeURIComponent(l)}`:encodeURIComponent(l))}return o}function Fc(e,t){return e instanceof FormData?e:t&&(t.get instanceof Function?t.get("Content-Type")??t.get("content-type"):t["Content-Type"]??t["content-type"])==="application/x-www-form-urlencoded"?new URLSearchParams(e).toString():JSON.stringify(e)}function Dc(e,t){let o=`${t.baseUrl}${e}`;t.params?.path&&(o=t.pathSerializer(o,t.params.path));let r=t.querySerializer(t.params.query??{});return r.startsWith("?")&&(r=r.substring(1)),r&&(o+=`?${r}`),o}function ci(...e){let t=new Headers;for(let o of e){if(!o||typeof o!="object")continue;let r=o instanceof Headers?o.entries():Object.entries(o);for(let[s,i]of r)if(i===null)t.delete(s);else if(Array.isArray(i))for(let _ of i)t.append(s,_);else i!==void 0&&t.set(s,i)}return t}function ui(e){return e.endsWith("/")?e.substring(0,e.length-1):e}var qc=["stale_decision","not_your_turn","table_not_playing","not_seated"],Ut=class extends Error{constructor(o,r,s){super(r,s);this.code=o;this.detail=r}code;detail;name="MazzoError"},ot=class extends Ut{constructor(o){super(o.code,o.detail);this.problem=o;this.status=o.status}problem;name="Refused";status},Bt=class extends ot{name="MovedOn"};var ie=class extends Ut{name="NoAnswer";key;retryAfterMs=0;problem};function ro(e){let t=e;return t?.code?new(qc.includes(t.code)?Bt:ot)(t):Xa()}var Xa=e=>new Ut("unexpected_reply","The reply is not Mazzo's. Check the server's address.",{cause:e});function hi(){if(typeof WebSocket<"u")return WebSocket;if(typeof global.WebSocket<"u")return global.WebSocket;if(typeof window.WebSocket<"u")return window.WebSocket;if(typeof self.WebSocket<"u")return self.WebSocket;throw new Error("`WebSocket` is not supported in this environment")}var fi=hi();var er=[429,502,503,504],Uc=2e3,tr=()=>Array.from(crypto.getRandomValues(new Uint8Array(16)),e=>e.toString(16).padStart(2,"0")).join("");function Gt(e,t){return new Promise(o=>{let r=()=>{clearTimeout(s),t?.removeEventListener("abort",r),o()},s=setTimeout(r,t?.aborted?0:e);t?.addEventListener("abort",r)})}async function nr(e,{patienceMs:t=12e4,timeoutMs:o=6e4}){e.method==="POST"&&!e.headers.has("Idempotency-Key")&&e.headers.set("Idempotency-Key",tr());let r=performance.now()+t,s=1e3*(Number(new URL(e.url).searchParams.get("wait"))||0);for(let i=1;;i++){let _,l=await Bc(e,o+s).catch(p=>{_=p});if(l&&!er.includes(l.status))return l;e.signal.throwIfAborted();let c=1e3*Number(l?.headers.get("Retry-After"))||Math.min(250*i,Uc);if(performance.now()+c>r){let p=await l?.json().catch(()=>null),u=new ie(p?.code??"no_answer",p?.detail??"The server does not answer.",{cause:_}),h=e.headers.get("Idempotency-Key")??void 0;throw Object.assign(u,{key:h,retryAfterMs:c,problem:p?.code?p:void 0})}await Gt(c,e.signal)}}async function Bc(e,t){let o=new AbortController,r=setTimeout(()=>o.abort(),t);try{let s=await fetch(e.clone(),{signal:AbortSignal.any([o.signal,e.signal])});return s.headers.get("Content-Type")!=="text/event-stream"&&await s.clone().arrayBuffer(),s}finally{clearTimeout(r)}}var Gc=8e3,Wc=1e4,jc=6e4,Ge=class extends Error{};function io(e){if(!(e instanceof Ge))throw e}var gn=class{waiting=[];wake=()=>{};put(t){this.waiting.push(t),this.wake()}async take(t){for(;!this.waiting.length&&!t?.aborted;)await new Promise(o=>{this.wake=o,t?.addEventListener("abort",this.wake)}),t?.removeEventListener("abort",this.wake);return t?.aborted?null:this.waiting.shift()??null}},yi=e=>`${e.table} ${e.player??""}`,vn=class{constructor(t,o){this.hello=o;try{this.connection=new fi(`${t.replace(/^http/,"ws")}/v1/socket`)}catch{throw new Ge}this.pinger=setInterval(()=>this.ping(),Wc),this.connection.onopen=()=>{for(let r of this.unsent??[])this.connection.send(r);this.unsent=null},this.connection.onmessage=({data:r})=>this.hear(JSON.parse(r)),this.connection.onerror=this.connection.onclose=()=>this.close(),this.ready=this.ask({type:"hello",...o}).catch(r=>{throw this.close(),r})}hello;lost=!1;ready;connection;notices=new gn;inboxes=new Map;unsent=[];lastId=0;quiet=!1;pinger;close(){if(!this.lost){this.lost=!0,clearInterval(this.pinger),this.connection.close();for(let t of[this.notices,...this.inboxes.values()])t.put(null)}}async ask(t,o=new gn){if(this.lost)throw new Ge;let[r,s]=[++this.lastId,setTimeout(()=>this.close(),Gc)];this.inboxes.set(r,o),this.send({...t,id:r});let i=await o.take();for(;i&&!("status"in i);)i=await o.take();if(clearTimeout(s),this.inboxes.delete(r),!i||[401,...er].includes(i.status))throw new Ge;if(i.status>=400)throw ro(i.body);return i.body}async*follow(t,o){let[r,s]=[yi(t),new gn];if(this.inboxes.has(r))throw new Ge;this.inboxes.set(r,s);try{await this.ask(t,s);let i=[];for(let _=await s.take(o);_&&"type"in _&&_.type==="update";)i.push(..._.body.events),(!s.waiting.length||_.body.table?.status==="finished")&&(yield{..._.body,events:i.splice(0)}),_=await s.take(o)}finally{this.inboxes.delete(r),this.lost||this.send({type:"unfollow",table:t.table,player:t.player})}}async nextNotice(t){return(await this.notices.take(t))?.body}send(t){this.unsent?this.unsent.push(JSON.stringify(t)):this.connection.send(JSON.stringify(t))}hear(t){this.quiet=!1,"status"in t?this.inboxes.get(t.id)?.put(t):("table"in t?this.inboxes.get(yi(t)):this.notices)?.put(t)}ping(){this.quiet&&this.ask({type:"ping"}).catch(()=>this.close()),this.quiet=!0}},so=class{constructor(t,o){this.url=t;this.lang=o}url;lang;socket;users=0;pauseMs=0;notBefore=0;get msToNextAttempt(){return Math.max(0,this.notBefore-performance.now())}tryAgainAtOnce(){this.pause(0)}async acquire(t,o){if(this.users++,this.socket?.hello.token!==t&&this.socket?.close(),!this.socket||this.socket.lost){if(!o||this.msToNextAttempt)throw new Ge;this.socket=new vn(this.url,{token:t,notices:!1,lang:this.lang}),this.socket.ready.then(()=>this.pause(0),()=>this.pause(Math.min(2*this.pauseMs+1e3,jc)))}let r=this.socket;return await r.ready,r}release(){--this.users||this.socket?.close()}pause(t){this.pauseMs=t,this.notBefore=performance.now()+t}};var or=25,gi=250,Ct=class e{constructor(t,o,r={}){this.token=o;this.options=r;if(this.url=new URL(t,globalThis.location?.href).href.replace(/\/+$/,""),!/^https?:/.test(this.url))throw new TypeError(`A server's address starts with http:// or https://: ${t}`);this.raw=di({baseUrl:this.url,fetch:s=>this.send(s)}),this.socket=new so(this.url,r.lang)}token;options;raw;url;get=this.call("get");post=this.call("post");put=this.call("put");patch=this.call("patch");delete=this.call("delete");socket;player;actingAs(t){let o=new e(this.url,this.token,this.options);return[o.player,o.socket]=[t,this.socket],o}async send(t,o={}){let r=t.headers.has("Authorization")?void 0:await this.currentToken();r&&t.headers.set("Authorization",`Bearer ${r}`),this.options.lang&&t.headers.set("Accept-Language",this.options.lang),this.player&&t.headers.set("Mazzo-Player",this.player);let s=await nr(t,{...this.options,...o});return s.status!==401||!r||typeof this.token!="object"||!this.token?s:(t.headers.set("Authorization",`Bearer ${await this.token.renewed(r)}`),nr(t,{...this.options,...o}))}async*items(t){for(let o;o!==null;){let r=await t(o);yield*r.items,o=r.next}}async*follow(t,o={}){let r=!0;for await(let s of this.updates(t,o)){if(o.onConnection?.(!0),(r||s.events.length)&&(yield s),s.table?.status==="finished")return;r=!1}}async makeMove(t,o,{key:r=tr()}={}){let[s,i]=[t.decision??0,await this.currentToken()];try{return(await(await this.socket.acquire(i,!1)).ask({type:"move",table:t.id,move:o,decision:s,key:r,player:this.player})).version}catch(l){io(l)}finally{this.socket.release()}let _={path:{table:t.id},query:{decision:s},header:{"Idempotency-Key":r}};return(await this.post("/v1/tables/{table}/moves",{params:_,body:o})).table.version}async play(t,o,{onEvents:r,signal:s}={}){for(;;){s?.throwIfAborted();let i=null;try{for await(let{events:_,table:l}of this.follow(t,{text:!!r,views:"turn",signal:s})){if(r?.(_),l?.status==="finished")return l;if(!l?.legal_moves.length||l.decision===i)continue;i=l.decision;let c=await o(l);c&&await this.insist(l,c,s)}}catch(_){if(!(_ instanceof ot&&_.code==="unknown_version"))throw _}}}async*notices({signal:t}={}){for(;!t?.aborted;){try{yield*this.noticesOnASocket(t)}catch(o){io(o),yield*this.streamedNotices(t)}await Gt(1e3,t)}}async*feed({cursor:t,wait:o=or,signal:r}={}){for(;!r?.aborted;){let s={query:{cursor:t,wait:o,limit:500}},i=await lo(this.get("/v1/feed",{params:s,signal:r}),r);i&&(o&&!i.items.length&&await Gt(gi,r),t=i.next,yield i)}}async currentToken(){let{token:t}=this;return typeof t=="function"?t():typeof t=="object"?t?.token():t}call(t){return(async(o,r)=>{let{data:s,error:i,response:_}=await this.raw.request(t,o,r).catch(l=>{throw l instanceof SyntaxError?Xa(l):l});if(!_.ok)throw ro(i);return s})}async insist(t,o,r){try{for(;!r?.aborted&&await lo(this.makeMove(t,o),r)===void 0;);}catch(s){if(!(s instanceof Bt))throw s}}async*updates(t,o){let{invite:r,text:s,views:i,signal:_}=o,[l,c]=[o.after??0,0];for(;!_?.aborted;){let p=await this.currentToken();try{let w=await this.socket.acquire(p,!0),v={type:"follow",table:t,after:l,invite:r,text:s,views:i,player:this.player};for await(let S of w.follow(v,_))[l,c]=[S.events.at(-1)?.version??l,0],yield S}catch(w){io(w)}finally{this.socket.release()}c=Math.min(c,Math.ceil(this.socket.msToNextAttempt/1e3)||c);let u={path:{table:t},query:{after:l,wait:c,text:s},header:r?{Invite:r}:{}},h=w=>this.send(w,{patienceMs:0}),m=()=>{this.socket.tryAgainAtOnce(),o.onConnection?.(!1)},d=await lo(this.get("/v1/tables/{table}/events",{params:u,signal:_,fetch:h}),_,m);if(c&&d&&!d.events.length&&await Gt(gi,_),[l,c]=d?[d.table.version,or]:[l,0],!d)continue;yield i!=="turn"||d.table.decision||d.table.status==="finished"?d:{...d,table:null}}}async*noticesOnASocket(t){let o=new vn(this.url,{token:await this.currentToken(),player:this.player});try{let{player:r,notices:s=!0}=await o.ready;if(!r||!s)throw new Ge;for(let i=await o.nextNotice(t);i;i=await o.nextNotice(t))yield i}finally{o.close()}}async*streamedNotices(t){let r=(await lo(this.get("/v1/players/me/stream",{parseAs:"stream",signal:t}),t))?.pipeThrough(new TextDecoderStream).getReader();try{for(let s="";r;){let i=setTimeout(()=>r.cancel().catch(()=>{}),1e3*or),_=await r.read().catch(()=>null);if(clearTimeout(i),!_||_.done)return;let l=(s+_.value).split(`

`);s=l.pop()??"";for(let[,c,p]of l.map(u=>u.match(/^event: (.*)\ndata: (.*)/s)??[]))p&&(yield{type:c,...JSON.parse(p)})}}finally{r?.cancel().catch(()=>{})}}};async function lo(e,t,o){try{return await e}catch(r){if(t?.aborted)return;if(!(r instanceof ie))throw r;o?.(),await Gt(Math.max(1e3,r.retryAfterMs),t)}}var We=class{constructor(t){this.value=t}valueOf(){return this.value}},Y=class extends We{constructor(t="???"){super(t)}toString(t){return`{${this.value}}`}},fe=class extends We{constructor(t,o={}){super(t),this.opts=o}toString(t){if(t)try{return t.memoizeIntlObject(Intl.NumberFormat,this.opts).format(this.value)}catch(o){t.reportError(o)}return this.value.toString(10)}},je=class e extends We{static supportsValue(t){if(typeof t=="number"||t instanceof Date)return!0;if(t instanceof We)return e.supportsValue(t.valueOf());if("Temporal"in globalThis){let o=globalThis.Temporal;if(t instanceof o.Instant||t instanceof o.PlainDateTime||t instanceof o.PlainDate||t instanceof o.PlainMonthDay||t instanceof o.PlainTime||t instanceof o.PlainYearMonth)return!0}return!1}constructor(t,o={}){t instanceof e?(o={...t.opts,...o},t=t.value):t instanceof We&&(t=t.valueOf()),typeof t=="object"&&"calendarId"in t&&o.calendar===void 0&&(o={...o,calendar:t.calendarId}),super(t),this.opts=o}[Symbol.toPrimitive](t){return t==="string"?this.toString():this.toNumber()}toNumber(){let t=this.value;if(typeof t=="number")return t;if(t instanceof Date)return t.getTime();if("epochMilliseconds"in t)return t.epochMilliseconds;if("toZonedDateTime"in t)return t.toZonedDateTime("UTC").epochMilliseconds;throw new TypeError("Unwrapping a non-number value as a number")}toString(t){if(t)try{return t.memoizeIntlObject(Intl.DateTimeFormat,this.opts).format(this.value)}catch(o){t.reportError(o)}return typeof this.value=="number"||this.value instanceof Date?new Date(this.value).toISOString():this.value.toString()}};var vi=100,Hc="\u2068",Vc="\u2069";function Kc(e,t,o){if(o===t||o instanceof fe&&t instanceof fe&&o.value===t.value)return!0;if(t instanceof fe&&typeof o=="string"){let r=e.memoizeIntlObject(Intl.PluralRules,t.opts).select(t.value);if(o===r)return!0}return!1}function bi(e,t,o){return t[o]?Wt(e,t[o].value):(e.reportError(new RangeError("No default")),new Y)}function ar(e,t){let o=[],r=Object.create(null);for(let s of t)s.type==="narg"?r[s.name]=bn(e,s.value):o.push(bn(e,s));return{positional:o,named:r}}function bn(e,t){switch(t.type){case"str":return t.value;case"num":return new fe(t.value,{minimumFractionDigits:t.precision});case"var":return Yc(e,t);case"mesg":return Zc(e,t);case"term":return Qc(e,t);case"func":return Jc(e,t);case"select":return Xc(e,t);default:return new Y}}function Yc(e,{name:t}){let o;if(e.params)if(Object.prototype.hasOwnProperty.call(e.params,t))o=e.params[t];else return new Y(`$${t}`);else if(e.args&&Object.prototype.hasOwnProperty.call(e.args,t))o=e.args[t];else return e.reportError(new ReferenceError(`Unknown variable: $${t}`)),new Y(`$${t}`);if(o instanceof We)return o;switch(typeof o){case"string":return o;case"number":return new fe(o);case"object":if(je.supportsValue(o))return new je(o);default:return e.reportError(new TypeError(`Variable type not supported: $${t}, ${typeof o}`)),new Y(`$${t}`)}}function Zc(e,{name:t,attr:o}){let r=e.bundle._messages.get(t);if(!r)return e.reportError(new ReferenceError(`Unknown message: ${t}`)),new Y(t);if(o){let s=r.attributes[o];return s?Wt(e,s):(e.reportError(new ReferenceError(`Unknown attribute: ${o}`)),new Y(`${t}.${o}`))}return r.value?Wt(e,r.value):(e.reportError(new ReferenceError(`No value: ${t}`)),new Y(t))}function Qc(e,{name:t,attr:o,args:r}){let s=`-${t}`,i=e.bundle._terms.get(s);if(!i)return e.reportError(new ReferenceError(`Unknown term: ${s}`)),new Y(s);if(o){let l=i.attributes[o];if(l){e.params=ar(e,r).named;let c=Wt(e,l);return e.params=null,c}return e.reportError(new ReferenceError(`Unknown attribute: ${o}`)),new Y(`${s}.${o}`)}e.params=ar(e,r).named;let _=Wt(e,i.value);return e.params=null,_}function Jc(e,{name:t,args:o}){let r=e.bundle._functions[t];if(!r)return e.reportError(new ReferenceError(`Unknown function: ${t}()`)),new Y(`${t}()`);if(typeof r!="function")return e.reportError(new TypeError(`Function ${t}() is not callable`)),new Y(`${t}()`);try{let s=ar(e,o);return r(s.positional,s.named)}catch(s){return e.reportError(s),new Y(`${t}()`)}}function Xc(e,{selector:t,variants:o,star:r}){let s=bn(e,t);if(s instanceof Y)return bi(e,o,r);for(let i of o){let _=bn(e,i.key);if(Kc(e,s,_))return Wt(e,i.value)}return bi(e,o,r)}function rr(e,t){if(e.dirty.has(t))return e.reportError(new RangeError("Cyclic reference")),new Y;e.dirty.add(t);let o=[],r=e.bundle._useIsolating&&t.length>1;for(let s of t){if(typeof s=="string"){o.push(e.bundle._transform(s));continue}if(e.placeables++,e.placeables>vi)throw e.dirty.delete(t),new RangeError(`Too many placeables expanded: ${e.placeables}, max allowed is ${vi}`);r&&o.push(Hc),o.push(bn(e,s).toString(e)),r&&o.push(Vc)}return e.dirty.delete(t),o.join("")}function Wt(e,t){return typeof t=="string"?e.bundle._transform(t):rr(e,t)}var _o=class{constructor(t,o,r){this.dirty=new WeakSet,this.params=null,this.placeables=0,this.bundle=t,this.errors=o,this.args=r}reportError(t){if(!this.errors||!(t instanceof Error))throw t;this.errors.push(t)}memoizeIntlObject(t,o){let r=this.bundle._intls.get(t);r||(r={},this.bundle._intls.set(t,r));let s=JSON.stringify(o);return r[s]||(r[s]=new t(this.bundle.locales,o)),r[s]}};function sr(e,t){let o=Object.create(null);for(let[r,s]of Object.entries(e))t.includes(r)&&(o[r]=s.valueOf());return o}var wi=["unitDisplay","currencyDisplay","useGrouping","minimumIntegerDigits","minimumFractionDigits","maximumFractionDigits","minimumSignificantDigits","maximumSignificantDigits"];function ki(e,t){let o=e[0];if(o instanceof Y)return new Y(`NUMBER(${o.valueOf()})`);if(o instanceof fe)return new fe(o.valueOf(),{...o.opts,...sr(t,wi)});if(o instanceof je)return new fe(o.toNumber(),{...sr(t,wi)});throw new TypeError("Invalid argument to NUMBER")}var eu=["dateStyle","timeStyle","fractionalSecondDigits","dayPeriod","hour12","weekday","era","year","month","day","hour","minute","second","timeZoneName"];function Ti(e,t){let o=e[0];if(o instanceof Y)return new Y(`DATETIME(${o.valueOf()})`);if(o instanceof je||o instanceof fe)return new je(o,sr(t,eu));throw new TypeError("Invalid argument to DATETIME")}var Si=new Map;function $i(e){let t=Array.isArray(e)?e.join(" "):e,o=Si.get(t);return o===void 0&&(o=new Map,Si.set(t,o)),o}var wn=class{constructor(t,{functions:o,useIsolating:r=!0,transform:s=i=>i}={}){this._terms=new Map,this._messages=new Map,this.locales=Array.isArray(t)?t:[t],this._functions={NUMBER:ki,DATETIME:Ti,...o},this._useIsolating=r,this._transform=s,this._intls=$i(t)}hasMessage(t){return this._messages.has(t)}getMessage(t){return this._messages.get(t)}addResource(t,{allowOverrides:o=!1}={}){let r=[];for(let s=0;s<t.body.length;s++){let i=t.body[s];if(i.id.startsWith("-")){if(o===!1&&this._terms.has(i.id)){r.push(new Error(`Attempt to override an existing term: "${i.id}"`));continue}this._terms.set(i.id,i)}else{if(o===!1&&this._messages.has(i.id)){r.push(new Error(`Attempt to override an existing message: "${i.id}"`));continue}this._messages.set(i.id,i)}}return r}formatPattern(t,o=null,r=null){if(typeof t=="string")return this._transform(t);let s=new _o(this,r,o);try{return rr(s,t).toString(s)}catch(i){if(s.errors&&i instanceof Error)return s.errors.push(i),new Y().toString(s);throw i}}};var ir=/^(-?[a-zA-Z][\w-]*) *= */gm,Ei=/\.([a-zA-Z][\w-]*) *= */y,tu=/\*?\[/y,lr=/(-?[0-9]+(?:\.([0-9]+))?)/y,nu=/([a-zA-Z][\w-]*)/y,Ci=/([$-])?([a-zA-Z][\w-]*)(?:\.([a-zA-Z][\w-]*))?/y,ou=/^[A-Z][A-Z0-9_-]*$/,co=/([^{}\n\r]+)/y,au=/([^\\"\n\r]*)/y,Ai=/\\([\\"])/y,xi=/\\u([a-fA-F0-9]{4})|\\U([a-fA-F0-9]{6})/y,ru=/^\n+/,Pi=/ +$/,su=/ *\r?\n/g,iu=/( *)$/,lu=/{\s*/y,Ri=/\s*}/y,_u=/\[\s*/y,cu=/\s*] */y,uu=/\s*\(\s*/y,du=/\s*->\s*/y,mu=/\s*:\s*/y,pu=/\s*,?\s*/y,hu=/\s+/y,kn=class{constructor(t){this.body=[],ir.lastIndex=0;let o=0;for(;;){let k=ir.exec(t);if(k===null)break;o=ir.lastIndex;try{this.body.push(c(k[1]))}catch(x){if(x instanceof SyntaxError)continue;throw x}}function r(k){return k.lastIndex=o,k.test(t)}function s(k,x){if(t[o]===k)return o++,!0;if(x)throw new x(`Expected ${k}`);return!1}function i(k,x){if(r(k))return o=k.lastIndex,!0;if(x)throw new x(`Expected ${k.toString()}`);return!1}function _(k){k.lastIndex=o;let x=k.exec(t);if(x===null)throw new SyntaxError(`Expected ${k.toString()}`);return o=k.lastIndex,x}function l(k){return _(k)[1]}function c(k){let x=u(),G=p();if(x===null&&Object.keys(G).length===0)throw new SyntaxError("Expected message value or attributes");return{id:k,value:x,attributes:G}}function p(){let k=Object.create(null);for(;r(Ei);){let x=l(Ei),G=u();if(G===null)throw new SyntaxError("Expected attribute value");k[x]=G}return k}function u(){let k;if(r(co)&&(k=l(co)),t[o]==="{"||t[o]==="}")return h(k?[k]:[],1/0);let x=B();return x?k?h([k,x],x.length):(x.value=W(x.value,ru),h([x],x.length)):k?W(k,Pi):null}function h(k=[],x){for(;;){if(r(co)){k.push(l(co));continue}if(t[o]==="{"){k.push(m());continue}if(t[o]==="}")throw new SyntaxError("Unbalanced closing brace");let ne=B();if(ne){k.push(ne),x=Math.min(x,ne.length);continue}break}let G=k.length-1,te=k[G];typeof te=="string"&&(k[G]=W(te,Pi));let O=[];for(let ne of k)ne instanceof uo&&(ne=ne.value.slice(0,ne.value.length-x)),ne&&O.push(ne);return O}function m(){i(lu,SyntaxError);let k=d();if(i(Ri))return k;if(i(du)){let x=v();return i(Ri,SyntaxError),{type:"select",selector:k,...x}}throw new SyntaxError("Unclosed placeable")}function d(){if(t[o]==="{")return m();if(r(Ci)){let[,k,x,G=null]=_(Ci);if(k==="$")return{type:"var",name:x};if(i(uu)){let te=f();if(k==="-")return{type:"term",name:x,attr:G,args:te};if(ou.test(x))return{type:"func",name:x,args:te};throw new SyntaxError("Function names must be all upper-case")}return k==="-"?{type:"term",name:x,attr:G,args:[]}:{type:"mesg",name:x,attr:G}}return E()}function f(){let k=[];for(;;){switch(t[o]){case")":return o++,k;case void 0:throw new SyntaxError("Unclosed argument list")}k.push(w()),i(pu)}}function w(){let k=d();return k.type!=="mesg"?k:i(mu)?{type:"narg",name:k.name,value:E()}:k}function v(){let k=[],x=0,G;for(;r(tu);){s("*")&&(G=x);let te=S(),O=u();if(O===null)throw new SyntaxError("Expected variant value");k[x++]={key:te,value:O}}if(x===0)return null;if(G===void 0)throw new SyntaxError("Expected default variant");return{variants:k,star:G}}function S(){i(_u,SyntaxError);let k;return r(lr)?k=I():k={type:"str",value:l(nu)},i(cu,SyntaxError),k}function E(){if(r(lr))return I();if(t[o]==='"')return z();throw new SyntaxError("Invalid expression")}function I(){let[,k,x=""]=_(lr),G=x.length;return{type:"num",value:parseFloat(k),precision:G}}function z(){s('"',SyntaxError);let k="";for(;;){if(k+=l(au),t[o]==="\\"){k+=R();continue}if(s('"'))return{type:"str",value:k};throw new SyntaxError("Unclosed string literal")}}function R(){if(r(Ai))return l(Ai);if(r(xi)){let[,k,x]=_(xi),G=parseInt(k||x,16);return G<=55295||57344<=G?String.fromCodePoint(G):"\uFFFD"}throw new SyntaxError("Unknown escape sequence")}function B(){let k=o;switch(i(hu),t[o]){case".":case"[":case"*":case"}":case void 0:return!1;case"{":return q(t.slice(k,o))}return t[o-1]===" "?q(t.slice(k,o)):!1}function W(k,x){return k.replace(x,"")}function q(k){let x=k.replace(su,`
`),G=iu.exec(k)[1].length;return new uo(x,G)}}},uo=class{constructor(t,o){this.value=t,this.length=o}};var mo={en:`## Every page

language_name = English
language = Language
points =
    { $count ->
        [one] point
       *[other] points
    }
my_balance =
    You { $side ->
        [debt] owe { $amount }
        [credit] are owed { $amount }
       *[square] are square
    }
a_balance =
    { $side ->
        [debt] owes { $amount }
        [credit] is owed { $amount }
       *[square] square
    }
not_an_amount =
    Type an amount of { $unit } above zero, with { $decimals ->
        [0] no decimals
       *[other] at most { $decimals } decimals
    }, such as { $example }.
main = Main
decks = Decks
books = Books
working = Working\u2026
dismiss = Dismiss
how_it_went = How it went
done = Done
currency = Currency
points_no_money = Points, no money
that_did_not_work = That did not work
copied = Copied
copy = Copy
close = Close
the_page_loads_again = The page loads again, and what you have typed into its forms is lost.
change_the_language_now = Change the language now?
change_it = Change it

## The server's refusals, reworded for players: by reason, by field or by code

refused_code_not_valid = That link or code is wrong, too old or already used. Get a new one.
refused_unauthenticated = This browser's sign-in is no longer valid.
refused_insufficient_scope = This browser was signed in with a limited link, which does not allow that.
refused_registration_closed = This server needs an invitation or a registration key that is still valid. Ask whoever runs it.
refused_forbidden = You are not allowed to do that.
refused_not_found = That is not there any more.
refused_no_such_player = There is no such player. The account may have been deleted.
refused_no_such_table = There is no such table, or it is private. Ask its players for the invite link.
refused_no_such_book = There is no such book, or you are not in it. Ask a member for the invite link.
refused_no_such_listed_card_set = There is no such card set.
refused_seat_reserved = The free seats are kept for other players.
refused_members_only = This table seats only the members of its book.
refused_stake_too_high = The book no longer allows this table's stake.
refused_stake_no_longer_allowed = { refused_stake_too_high }
refused_seat_taken = Somebody else has just taken that seat.
refused_table_full = { refused_seat_taken }
refused_already_seated = You are already sitting at this table.
refused_not_seated = You have no seat at this table.
refused_already_started = The game has started, so it cannot be cancelled.
refused_stale_decision = The game has moved on. Look at it again.
refused_not_your_turn = { refused_stale_decision }
refused_illegal_move = { refused_stale_decision }
refused_unknown_version = { refused_stale_decision }
refused_table_not_playing = This table has finished.
refused_table_not_finished = There is nothing to replay until a round has ended.
refused_invalid_deck = That deck cannot be played here. Choose another.
refused_player_in_round = You are in the middle of a game. Finish it or leave it first.
refused_member_in_play = A game in this book is still being played. Wait for it to finish.
refused_hand_over_before_deleting = You are the treasurer of a book that has other members. Open it under Books, and make another member the treasurer first.
refused_still_treasurer = Make another member the treasurer first.
refused_settle_before_deleting = You still owe or are owed money in a book. Settle that first.
refused_other_members = Somebody else is in this book now, so it cannot be closed.
refused_player_deleted = That names a player who has deleted their account, so it can no longer be entered.
refused_not_entitled = Only the member whom that costs can enter it, or a treasurer who gains nothing by it.
refused_consent_needed = In this book, only the member whom that costs can enter it.
refused_write_off_too_large = That debt has changed meanwhile. Look at it again.
refused_overpayment = That is more than the payer owes, or more than the other is owed.
refused_pays_themselves = Nobody pays themselves. Choose two different members.
refused_proposal_closed = That has been entered, rejected or withdrawn meanwhile.
refused_already_reversed = That has been reversed already.
refused_changes_no_balance = That would change nobody's balance.
refused_balance_too_large = That would take a balance past the most that a book can hold.
refused_in_the_future = That date is in the future.
refused_range_backwards = The period ends before it starts.
refused_precondition_failed = That was changed on another device meanwhile. Open it again first.
refused_too_large = That is too long to send.
refused_rate_limited = That was too many requests at once. Wait a minute, and try again.
refused_field_amount = That amount is too small or too large.
refused_field_amounts = { refused_field_amount }
refused_field_stake = { refused_field_amount }
refused_field_max_stake = { refused_field_amount }
refused_field_name = Type a name, on one line.
refused_invalid_request = Something that was entered is not valid. Check it, and try again.
refused_forfeit_pending = You are at a table with a forfeit. Wait for it to finish.
refused_removed_from_the_table = The table's creator has opened your seat. You can sit again only if they keep one for you.
refused_no_pause_with_an_absent_player = The table cannot be paused while a player is absent.
refused_seats_are_fixed = The game has started, so the seats can no longer be changed.
refused_may_only_open_kept_seats = A rematch keeps its seats for two minutes. Try again then.
refused_kept_seat_is_taken = { refused_seat_taken }
refused_terms_not_accepted = This table has a forfeit. Read its terms, and sit down again.
refused_passkey_not_valid = That passkey did not sign you in. It may have been removed from its account.
refused_no_such_device_code = That code is wrong, used or more than ten minutes old. Check it, or get a new one from your device.
refused_too_many_grants = Too many apps can use your account. End one on your Account page first.
refused_too_many_passkeys = You have as many passkeys as you may. Remove one first.
refused_passkey_not_made = The passkey was not added. Try again, on a device that has a PIN or a screen lock.

## Requests

erased_name = (erased)
house_bot =
    { $kind ->
        [strong] Strong
       *[random] Random
    } bot { $number }
you_have_signed_out = You have signed out.
the_server_could_not_do_that = The server could not do that.
downloaded = Downloaded.
there_were_too_many_requests = There were too many requests at once.
the_server_did_not_answer_sentence = The server did not answer.
that_may_or_may_not = That may or may not have gone through. It is safe to try again: it will count only once.
try_again_in_a_moment = Try again in a moment.

## The lobby

your_turn = Your turn
rated_table_needs =
    A rated table needs a time for each move{ $game ->
        [mei] { "" }
       *[mediatore] , and a number of deals
    }.
invited_by = From { $name }
invitations = Invitations
show_more_invitations = Show more invitations
lobby = Lobby
welcome_name = Welcome, { $name }
pull_up_a_chair = Pull up a chair
two_card_games_against_friends = Two card games, against friends or house bots. Every deal can be proved fair.
play_game = Play { $game }
a_trading_card_duel_for_two = A trading card duel for two
tricks_and_secret_partners_for_four = Tricks and secret partners, for four
find_players = Find players
new_table_with_friends = New table with friends
mediatore_rules = Mediatore rules
mei_rules = Mei rules
leaderboards = Leaderboards
design_cards = Design cards
my_tables = My tables
all_my_games = All my games
you_have_not_sat_down_yet = You have not sat down yet.
show_more_of_my_tables = Show more of my tables
open_tables = Open tables
nobody_else_has_a_table_open = Nobody else has a table open.
show_more_to_join = Show more to join
show_more_to_watch = Show more to watch
the_page_is_still_loading = The page is still loading. Try again in a moment.
that_is_more_players_than = That is more players than the game has seats.
a_stake_in_this_book = A stake in this book is at most { $amount }.
new_table = New table
who_can_find_it = Who can find it
only_with_the_link = Only with the link
anyone = Anyone
time_for_each_move = Time for each move
no_clock_unless_staked = None (2 minutes if staked)
no_book_unless_staked = None (a new one if staked)
one_stake_is_worth_in = One stake is worth, in { $unit }
one_stake_is_worth = One stake is worth
nothing = Nothing: score only
table_name = Table name
keep_seats_for = Keep seats for
rated_with_no_house_bots = Rated, with no house bots
mazzo_keeps_accounts_and_moves = Mazzo keeps accounts and moves no money. House bots do not play for stakes.
create_table = Create table
deals = Deals
until_someone_leaves = Until someone leaves
taking_all_nine_tricks = Taking all nine tricks
adds_two_stakes = Adds two stakes
doubles_the_stakes = Doubles the stakes
card_set = Card set
turn_limit = Turn limit
your_seat_is_kept = Your seat is kept
seats_are_kept = Seats are kept
seats_taken = { $count } of { $seats } seated
watch = Watch
in_play = In play
won_by_names = Won by { $names }
empty = Empty
forfeit_for_leaving_to_each = Forfeit, paid to each player who stays
no_forfeit = None
stakes_a_deal =
    { $count } { $count ->
        [one] stake
       *[other] stakes
    } a deal
allow_substitutes = Allow substitutes
house_rules_heading = House rules
each_pays_for_contract = { $contract }: each opponent pays
allow_signals = Allow signals
a_seat_is_open = A seat is open
paused = Paused
find_a_friend = Find a friend by name
more_friends = There are more. Type part of a name.
no_friend_found = Nobody by that name shares a book or has played with you. Send them the table's link instead.

## Finding players

you_are_looking = You are looking for a game of { $game } in another tab or on another device.
stop_that_search = Stop that search
game_with_seekers =
    { $title }{ $count ->
        [0] { "" }
       *[other] { " " }({ $count } waiting)
    }
terms_of_a_seek =
    { $game ->
        [mei] One duel
       *[mediatore] Four deals
    }, with a minute for each move, and no stakes. The game starts as soon as there are enough players.
nobody_else_is_waiting_for_game = Nobody else is waiting for { $game }.
count_waiting = { $count } waiting
join_with_terms = Join: { $terms }
join = Join
the_search_has_ended = The search has ended
no_connection = No connection
looking_for_players = Looking for players
this_page_lost_touch = This page lost touch with the server, so nobody was matched with you.
it_was_cancelled = It was cancelled.
offline_while_seeking = The server does not answer. After { $seconds } seconds of that, you no longer count as waiting.
seekers_waiting =
    { $count } of { $seats } players { $count ->
        [one] is
       *[other] are
    } waiting, counting you. Keep this page open.
look_again = Look again
change_the_search = Change the search
you_are_already_looking = You are already looking for a game, in another tab or on another device.
replace_your_other_search = Replace your other search?
replace_the_search = Replace it
go_to_that_game = Go to that game
look_for_another = Look for another
its_clock_keeps_running = Its clock keeps running, and a player who runs out of time ranks last.
you_are_in_a_rated = You are in a rated game already
rated_the = Rated: the result changes my rating
find_a_game = Find a game
waiting_now = Waiting now
it_is_quiet_just_now = It is quiet just now. House bots are always ready, for a casual game.
play_bots_instead = Play bots instead
cancel = Cancel
seek_not_cancelled = With no connection your search cannot be cancelled. You can still be seated at a table for { $seconds } seconds.

## Tables

your_turn_at_game = Your turn at { $game }
this_browser_blocks_notifications_from_mazzo = This browser blocks notifications from Mazzo. Allow them in its settings.
if_it_is_my_turn = If it is my turn while I look elsewhere
play_a_sound = Play a sound
show_a_notification = Show a notification
rated = Rated
casual = Casual
count_of_deals =
    { $count } { $count ->
        [one] deal
       *[other] deals
    }
no_fixed_length = no fixed length
all_nine_tricks_double_the_stakes = all nine tricks double the stakes
at_most_turns_turns = at most { $turns } turns
time_a_move = { $time } a move
no_clock = no clock
hours_left = { $hours } h
waiting_for_names = Waiting for { $names }\u2026
ready_warning = If anybody is not ready in time, the table ends.
absent = Absent
winners =
    { $names } { $count ->
        [one] wins
       *[other] share the win
    }
the_result = The result
the_rematch = The rematch
rules_of_the_deal = Four players get nine cards each. Four more, the monte, lie face down. From high to low the ranks are 3, 2, Ace, Re, Cavallo, Fante, 7, 6, 5, 4. There are no trumps: follow suit if you can.
rules_of_the_stakes = Only whole points count. In chiamo the partner wins or loses 3, and each opponent 4. Taking all nine tricks is cappotto, and pays more.
amount_a_stake = { $amount } a stake
pace_named =
    { $name ->
        [Relaxed] Relaxed
        [Quick] Quick
       *[Normal] Normal
    } pace
table_for_stakes = This table is for stakes: one stake is worth { $amount }. Nothing is dealt until everybody says that they are ready.
about_a_rated_table = Whoever leaves once the game has started, or runs out of time, ranks last.
the_last_move = The last move
moves = Moves
the_moves_so_far = The moves so far
show_earlier_moves = Show earlier moves
free_seat = Free seat
name_plays_through_application_which = { $name } plays through { $application }, which can see their cards.
a_draw = A draw
the_table_closed_with_no_result = The table closed with no result
you_win = You win!
you_have_given_up = You have given up your seat at the rematch, or are no longer in its book.
settle_up = Settle up
rematch = Rematch
replay_and_audit = Replay and audit
back_to_the_lobby = Back to the lobby
rules_of_the_points = An ace is worth a point. A 3, a 2 and each court card are worth a third. The last trick is worth a point, and takes the monte. Of the 11 points, 6 win. A bidder who gets the monte adds it to their hand, and discards four cards in its place. That is so in chiamo too. The highest bidder wins or loses these stakes:
rules_of_the_duel = Bring your opponent from 2000 life points to 0. You draw a card as your turn starts, unless you hold seven.
rules_of_a_turn = In a turn you may summon one Mei, put buffs under your Mei, and cast or set two spells or traps. Then attack once, or end the turn. In your first turn you must summon, may play one buff, and cannot attack.
rules_of_a_battle = A battle sets the attacker's ATK against the target's DEF. The weaker Mei goes to the graveyard, and its owner loses the difference. A tie loses both. With no Mei to defend, the whole ATK is lost in life points.
rules_of_buffs = A buff counts in one battle and is then spent. Cards that you set face down can answer an attack on you.
how_to_play_game = How to play { $game }
the_rules_of_game = The rules of { $game }
it_ends_the_game_for_everybody = It ends the game for everybody. Once cards are dealt, leaving does not save you from a loss.
leave_this_table = Leave this table?
leave_the_table = Leave the table
watching = Watching
reconnecting = Reconnecting\u2026
rules = Rules
leave = Leave
pace = Pace
decline_this_seat = Decline this seat?
it_is_then_open = It is then open to anybody who has the link.
decline_it = Decline it
declined = Declined.
cancel_this_table = Cancel this table?
it_closes_for_everybody = It closes for everybody, with no result.
cancel_the_table = Cancel the table
waiting_for_players = Waiting for players
kept_for_name = Kept for { $name }
stand_up = Stand up
seat_a_bot = Seat a bot
sit_down = Sit down
decline = Decline
cancel_this_table_button = Cancel this table
my_time_ran_out = Your time ran out, and a move was made for you. Three in a row lose your seat.
waiting_for_a_substitute_until = Absent: { $names }. If nobody comes within { $time }, the table finishes.
you_owe_nothing = You owe nothing for the deals that others have played.
about_a_pause =
    { $count ->
        [0] { "" }
       *[other] Asked for by { $others }.{ " " }
    }The clock stops once everybody has asked. Anybody can start it again, and so does a move.
pause_the_table = Pause the table?
ask_for_a_pause = Ask for a pause
stop_asking_for_a_pause = Stop asking for a pause
about_being_paused = No clock runs, for up to seven days in all. A move ends the pause.
resume = Resume
waiting_for_a_substitute = Waiting for a substitute\u2026
ready_warning_with_substitutes = Whoever is not ready in time loses their seat.
tag_for_a_pause = Pause?
rules_of_the_signals =
    { $signals ->
        [no] At this table there are no signals.
       *[yes] The leader may add a true signal:
    }
this_table = This table
about_opening_a_seat =
    { $name } is told, and { $taken ->
        [yes] cannot sit down again unless you keep them a seat
       *[no] anybody who may sit here can take it
    }.
open_this_seat = Open this seat?
open_it = Open it
open_the_seat = Open the seat
keep_it_for = Keep it for\u2026
you_can_open_a_kept = You can open a kept seat in { $time }.
seat_was_opened = Your seat at this private table has been opened, so you can no longer see it.
seats = Seats
house_rules =
    Each opponent pays { $solo } for solo, { $solissimo } for solissimo and { $arcisolissimo } for arcisolissimo.{ $signals ->
        [yes] { "" }
       *[no] { " " }There are no signals.
    }
about_the_forfeit = There is a forfeit. If you leave, miss a Ready or run out of time three times in a row, you cannot win, and you pay each player who stays { $amount } for each deal that nobody plays.
about_substitutes = If a player goes, a substitute can take their seat between deals.
leaving_with_substitutes = Your seat is opened to a substitute. Once cards are dealt, leaving does not save you from a loss.
forfeit_unless_replaced = If the table ends early, even after somebody replaces you, you pay a forfeit of up to { $amount }.
you_pay_a_forfeit_of_amount = You pay a forfeit of { $amount }.
last_call = Press Ready now, or you lose your seat.
with_house_rules = with house rules
why_to_stay = Stay until then: the forfeit goes to those who stay. If somebody sits down, you must say that you are ready, or you count as leaving.
sit_down_again = Sit down again, or you may owe the forfeit.
you_pay_a_forfeit = You pay a forfeit of up to { $amount }.
leaver_cannot_win =
    { $substitutes ->
        [yes] Unless you come back, you
       *[no] You
    } cannot win this table.

## Accounts

whoever_has_a_device = Whoever has a device that you lost can still use your account. Keep only the devices, passkeys and apps that you still have.
sign_out_your_other_devices = Sign out your other devices?
sign_out_those_ticked = Sign out those ticked
the_one_that_you_typed = The one that you typed is used up. Without a new one, losing this device loses the account.
get_a_new_recovery_code = Get a new recovery code?
get_a_new_code = Get a new code
the_link_has_not_signed = The link has not signed you in yet
try_again = Try again
this_account_has_been_deleted = This account has been deleted
this_device_is_signed_out = This device is signed out
sign_in_has_ended = Its sign-in as { $name } was ended, or has expired.
go_on_without_it = Go on without it
you_are_in_a_game = You are in a game whose clock keeps running.
only_other_devices =
    You have no recovery code. Only { $devices } can get you back, and if you have lost { $count ->
        [one] it
       *[other] them
    }, the account is gone for good.
no_other_device =
    No other device can manage this account. { $hasCode ->
        [yes] Only a recovery code will get you back, so get a new one unless you are sure that you saved it
       *[no] You will lose it for good
    }.
the_first_device = The first device
unnamed_token = Unnamed token
your_name_decks_and_tokens = Your name, decks and tokens are erased for good. Your past games stay for the others, with no name.
you_leave_your_books_so = You leave your books, so you must be square in each. If you are the treasurer of a book that has other members, first make one of them the treasurer, on the book's Members tab.
delete_your_account = Delete your account?
delete_it_for_good = Delete it for good
your_account_is_deleted = Your account is deleted.
renamed = Renamed.
account = Account
this_browser_was_signed = This browser was signed in with a limited link, and cannot change the account.
your_name = Your name
rename = Rename
recovery_code = Recovery code
about_the_recovery_code =
    It gets your account back if you lose every device. You have { $has ->
        [yes] one
       *[no] none
    }.
replace_my_recovery_code = Replace my recovery code
get_a_recovery_code = Get a recovery code
leaving = Leaving
signed_out = Signed out.
sign_out = Sign out
delete_my_account = Delete my account
a_qr_code_of_the_link = A QR code of the link
sign_in_link = Sign-in link
it_works_once_for_ten_minutes = It works once, for ten minutes. Whoever opens it becomes you.
scan_this_on_the_other_device = Scan this on the other device
can_do_everything = Can do everything
powers_until = { $may }. Ends on { $time }
end_this_token = End this token?
whatever_uses_name_is_signed_out = Whatever uses \u201C{ $name }\u201D is signed out.
end_it = End it
the_token_has_ended = The token has ended.
copy_it_now = Copy it now: it is not shown again
the_new_token = The new token
devices_and_tokens = Devices and tokens
last_used_on_time = Last used on { $time }
not_used_yet = Not used yet
this_browser = This browser
end_name = End { $name }
end = End
sign_in_on_another_device = Sign in on another device
a_token_for_a_bot = A token for a bot
its_name = Its name
my_bot = My bot
it_ends = It ends
when_i_end_it = When I end it
in_a_week = In a week
in_90_days = In 90 days
it_may = It may:
make_the_token = Make the token
i_have_saved_it = I have saved it
the_one_that_you_have = The one that you have stops working at once.
replace_your_recovery_code = Replace your recovery code?
replace_it = Replace it
keep_it_somewhere_safe_outside = Keep it somewhere safe, outside this browser. It signs you in once, and is not shown again.
your_recovery_code = Your recovery code
keep_your_account = Keep your account
if_this_browser_forgets = If this browser forgets you, your games, decks and books go with it. A recovery code gets them back.
not_now = Not now
a_mac = a Mac
name_of_a_device = { $browser } on { $system }
a_browser = A browser
a_device = a device
switch_accounts = Sign out of { $name }, to use { $other }?
signed_in_as_name = Signed in as { $name }.
you_are_signed_in = You are signed in
go_to_the_lobby = Go to the lobby
who_is_playing = Who is playing?
continue = Continue
played_here_before = Played here before?
on_a_device = On a device that is signed in, open Account and choose \u201CSign in on another device\u201D. Or:
recovery_code_or_token = Recovery code or token
sign_in = Sign in
guest = Guest { $number }
registration_key = Invitation link or registration key
this_browsers_token_ends_wherever = This browser's token ends, wherever else it is used too. Decks that are not saved are lost.
get_a_recovery_code_first = Get a recovery code first
sign_out_anyway = Sign out anyway
saved_so_sign_out = I have saved it. Sign out
sign_out_question = Sign out?
this_browser_can_forget = This browser can forget your token, but that does not end it. With no other, you lose the account.
the_server_did_not_answer = The server did not answer
forget_it_here = Forget it here
play_with_no_stakes = Play with no stakes, and keep decks
play_for_stakes_and_write = Play for stakes, and write in books
manage_this_account_and_its_tokens = Manage this account and its tokens
quoted = \u201C{ $text }\u201D
go_back_without_signing_in = Go back without signing in
this_sign_in_cannot_go_on = This sign-in cannot go on
the_client_asked_wrongly = { $name } asked in a way that Mazzo does not allow ({ $error }), and has been given nothing. Going back tells it so.
name_asks_for_an_account = { $name } asks to use your Mazzo account. Make one or sign in, and then choose what to allow.
the_client_cannot_be_trusted = The app that sent you here has been given nothing, and Mazzo will not send you back to it. Its makers need to know this:
let_an_app_in = Let an app in
name_asks_for_your_account = { $name } asks to use your account
about_the_client =
    { $kind ->
        [application] This server's operator has registered this application.
        [site] Mazzo has not checked this site. Go on only if you came from it, and trust it.
       *[other] Mazzo cannot check this program. Go on only if you have just started it yourself.
    }
it_will_know_your_name =
    It will know that you are { $name }.{ $more ->
        [yes] { " " }It may also, unless you untick it:
       *[no] { "" }
    }
it_can_lose_your_money = It can play for money in your name, and you would owe what it loses.
your_seat_will_show_it = Your seat will tell the other players that it can see your cards.
you_can_end_it_later = It cannot rename or delete your account. You can end its access at any time, on your Account page.
deny = Deny
allow = Allow
answered_the_client =
    { $allowed ->
        [yes] You have let it in
       *[no] You have said no
    }
go_back_to_the_app = You can go back to the app or device now, and close this page.
a_device_asks_for_an_account = To let a device or a chat bot in, first make an account or sign in.
the_code_that_it_shows = The code that it shows
only_your_own_device = Go on only if you asked for this code yourself, and your own device or chat shows it. If somebody sent it to you, deny it: they would get into your account.
name_of_a_client =
    { $kind ->
        [loopback] A program on your computer ({ $name })
        [native] The app { $name }
        [device] A device or terminal
       *[other] { $name }
    }
about_ending_a_grant = { $name } will be signed out of your account, even in the middle of a game.
end_this_access = End this access?
the_access_has_ended = The access has ended.
apps_with_access = Apps that use your account
no_apps = None. A site, a chat bot or a terminal appears here once you let it in.
allowed_on_time = Allowed on { $time }.
end_the_access_of_name = End the access of { $name }
enter_a_devices_code = Enter a code from a device
passkey_here_already = This device already has a passkey for your account.
no_passkey_given = The browser gave no passkey. It was cancelled, or this device has none to give.
passkeys_need_https = There are no passkeys here, because browsers allow them only on a page whose address starts with https.
passkeys_need_a_name = There are no passkeys here, because this server's address is a number, and they need a name.
browser_without_passkeys = This browser has no passkeys.
passkey_added = The passkey is added.
about_removing_a_passkey = \u201C{ $name }\u201D will no longer sign you in. Devices that it has signed in stay signed in.
remove_this_passkey = Remove this passkey?
passkey_removed = The passkey is removed.
passkeys = Passkeys
about_passkeys = A passkey signs you in with your fingerprint, face or PIN, on any device that has it.
added_on_time = Added on { $time }.
remove_the_passkey_name = Remove the passkey { $name }
add_a_passkey = Add a passkey
the_passkey_name = The passkey \u201C{ $name }\u201D
sign_in_with_a_passkey = Use a passkey
no_public_address = Passkeys and signing in to other apps do not work here, because this server's operator has not set its public address.
only_at_the_public_address = Passkeys and signing in to other apps work only at { $link }, and this page is open at another address.
go_there_signed_in = Go there with this account
see_your_games = See your games, private ones too, with their stakes and results
see_your_cards = See your cards while you play, and your decks
see_your_books = See your books: who owes what, and why
only_your_name = Know your name, and nothing else
your_cards_mark = Your cards
your_money_mark = Your money

## Mei

start_a_new_deck = Start a new deck
change_this_deck = Change this deck
list_for_a_saved_deck =
    The saved deck \u201C{ $name }\u201D is open.{ $edited ->
        [yes] { " " }Your unsaved changes to it are lost either way.
       *[no] { "" }
    }
which_deck_is_this_list_for = Which deck is this list for?
overwrite_it = Overwrite it
both_the_name = Both the name and the cards differ from those of the saved deck \u201C{ $name }\u201D.
overwrite_the_saved_deck = Overwrite the saved deck?
name_of_the_new_deck = Name of the new deck
deck_stays = \u201C{ $name }\u201D stays as it was saved.
save_as_a_new_deck = Save as a new deck
save_it = Save it
open_a_deck = Open a deck
my_decks = My decks
my_decks_of_other_sets = My decks of other sets
copy_a_ready_made_deck = Copy a ready-made deck
new = New
save_as = Save as\u2026
open_the_newer_version = Open the newer version
size_of_a_deck =
    { $count } { $count ->
        [one] card
       *[other] cards
    }
legal_deck_sizes = of 36 to 55
state_of_a_deck =
    { $state ->
        [saved] \u201C{ $name }\u201D is saved
        [edited] Editing \u201C{ $name }\u201D: changes not saved
        [changed] \u201C{ $name }\u201D was changed on another device
        [deleted] \u201C{ $name }\u201D was deleted on another device: not saved
       *[new] A new deck, not saved
    }
back_from_the_builder =
    Back to the { $page ->
        [find] search
       *[tables] table
    }
the_list_has_changed_since = The list has changed since these faults were found. Read it again.
only_part_of_the_list = Only part of the list is read.
every_line_is_read_but = Every line is read, but the deck is not legal yet.
and_count_more = And { $count } more.
name_of_a_copy = { $name } (copy)
face_down = face down
name_of_a_slot =
    { $zone ->
        [buff] Buff
        [spell] Spell
       *[mei] Mei
    } { $number }
side_of_the_field =
    { $far ->
        [yes] Far
       *[no] Near
    } side: { $name }
play_a_buff =
    Face { $face ->
        [down] down
       *[up] up
    }
shape =
    { $shape ->
        [rock] Rock
        [paper] Paper
       *[scissors] Scissors
    }
ready_for_the_duel = Ready for the duel?
attack_on_my_mei = { $attacker } ({ $attack } ATK) attacks your { $target } ({ $defense } DEF)!
attack_on_me = { $attacker } ({ $attack } ATK) attacks you directly!
may_summon = summon
may_play_spells =
    play { $count } { $count ->
        [one] spell or trap
       *[other] spells or traps
    }
turn_with_moves = Turn { $turn }. Pick a marked card. You can still { $moves }.
turn_without_moves = Turn { $turn }. Nothing is left to play: end the turn.
changed_figures = { $figures } now, { $printed } as printed.
about_attacking = ATK against DEF: the weaker Mei falls. Attacking ends your turn.
about_setting =
    { $castable ->
        [yes] Cast it now, or set
       *[no] It has no use right now, but you can set
    } it for later.
buffs = Buffs
spells = Spells
traps = Traps
one_name_fewer = One { $name } fewer
one_name_more = One { $name } more
my_deck = My deck
replace_your_unsaved_deck = Replace your unsaved deck?
your_changes_to_name_will = Your changes to { $name } will be lost.
keep_both = Keep both
delete_this_deck = Delete this deck?
name_leaves_your_saved_decks = { $name } leaves your saved decks.
delete_it = Delete it
deleted = Deleted. Save it again to undo that.
deck_builder = Deck builder
choose = Choose\u2026
deck_name = Deck name
delete = Delete
duel_a_bot_with_it = Duel a bot with it
this_deck = This deck
save_deck = Save deck
starter = Starter
your_deck = Your deck
build_a_deck = Build a deck
the_duel = The duel
hand_of = { $name }'s hand
back = Back
pick_a_target = { $verb }: pick a green card.
a_card_in_your_graveyard = A card in your graveyard
notices = Notices
the_list_is_read = The list is read.
no_card_in_that_list = No card in that list could be read, so the deck is as it was.
or_paste_a_list = Or paste a list
read_the_list = Read the list
a_face_down_card = A face-down card
cards_in_hand = Hand { $hand_size }
cards_in_deck = Deck { $deck_size }
life = life
cards_in_graveyard = Graveyard { $length }
graveyard_of = { $name }'s graveyard
the_face_down_card = the face-down card
summon = Summon
set_face_down = Set face down
cast = Cast
activate = Activate
attack_directly = Attack directly
attack = Attack
end_turn = End turn
let_the_battle_happen = Let the battle happen
it_was_saved_on_another = It was saved on another device after you opened it here.
this_deck_has_changed = This deck has changed
replace_that_version = Replace that version
throw_first = Bring your opponent's life to 0. First, rock, paper, scissors: the winner starts.
pick_a_marked_face_down = Pick a marked face-down card to answer.
no_face_down_card = No face-down card of yours can answer.
summon_first = Your turn. Pick a Mei to summon from your hand: a card with ATK and DEF.
play_buffs = play buffs
use_a_set_card = use a set card
attack_with_a_mei = attack with a Mei on your field
it_goes_under_a_mei = It goes under a Mei of yours: face down hides it.
it_is_not_your_turn = It is not your turn to play it.
it_is_used_by_itself = It is used by itself, in a battle.
it_has_nothing_to_act = It has nothing to act on now.
only_a_face_down_spell = Only a face-down spell or trap can answer an attack.
nobody_attacks_in_their_first_turn = Nobody attacks in their first turn.
you_have_summoned = You have summoned in this turn already.
your_three_mei_slots_are_full = Your three Mei slots are full.
both_your_spell_slots_are_full = Both your spell slots are full.
you_have_played_two_spells = You have played two spells or traps in this turn.
your_first_turn_allows_only = Your first turn allows only one buff.
each_of_your_mei = Each of your Mei has a buff already.
it_needs_a_mei = It needs a Mei on your field.
part_of_a_file = { $kind }
spell_or_trap = { $kind }
continuous = continuous

## Books

how_to_verify_a_book = To trust nobody, run { $command } on the bundle, which has the book and all its tables. A receipt lets you show later that nothing up to today was changed.
in_all_you_owe_amount = In all, you owe { $amount }.
in_all_you_are_owed_amount = In all, you are owed { $amount }.
about_consent = Without this, the treasurer can charge any member without asking. Once it is on, it stays on.
invitation_to_a_book = An invitation to \u201C{ $name }\u201D
facts_of_a_book =
    This book has { $count } { $count ->
        [one] member
       *[other] members
    }, and is kept in { $currency } by { $treasurer }.
what_a_book_is = A book is a group's running account of stakes. Its members see each other's names and balances. You can leave whenever you are square.
wins_and_losses_differ =
    That is { $amount } more { $moreWon ->
        [yes] won than lost
       *[no] lost than won
    }. They must be equal.
won_or_lost_by =
    { $name } { $way ->
        [won] won
       *[lost] lost
    }
about_a_write_off = { $from } owes { $to } { $amount }. A deleted account can neither pay nor be paid here, so this cancels the debt. It cannot be undone.
from_pays_to_amount = { $from } pays { $to } { $amount }
part_to_be_confirmed = Of that, { $amount } is to be confirmed
to_undo_line = To undo { $line }: { $amounts }
withdraw_or_reject_it =
    { $own ->
        [yes] Withdraw
       *[no] Reject
    } it
withdraw_or_reject_this =
    { $own ->
        [yes] Withdraw
       *[no] Reject
    } this?
the_book_is_now_called_name = The book is now called \u201C{ $name }\u201D.
another_device_has_changed_this = Another device has changed this
replace_that_with_mine = Replace that with mine
this_cannot_be_undone = This cannot be undone.
undoes_line = Undoes { $line }
the_treasurer_can_charge_any = The treasurer can charge any member without asking, so the members must trust them.
kind_of_line =
    { $kind ->
        [payment] Payment
        [payment-reversal] Payment reversed
        [reversal] Line reversed
        [dispute] Dispute
        [result] Game played elsewhere
       *[adjustment] Adjustment
    }
written_off = Written off: the account was deleted
round_round_of_a_table = Round { $round } of a table
reference_to_a_line = \u201C{ $title }\u201D ({ $time })
the_same_is_already_waiting = The same is already waiting for approval.
the_same_was_entered_on_time = The same was entered on { $time }.
balances = Balances
each_members_balance = Each member's balance
player = Player
won = Won
balance = Balance
tag_for_you = you
treasurer = treasurer
tables = Tables
none_yet = None yet.
show_earlier_tables = Show earlier tables
is_the_book_right = Is the book right?
checking_every_line_and_every_table = Checking every line and every table\u2026
book_is_sound = Yes, by the server's own check: every line keeps the book's rules, and every table was fair.
book_is_not_proved = Not proved: a check failed, or a table is missing.
the_checks = The checks
download_the_bundle = Download the bundle
download_a_receipt = Download a receipt
owed = Owed
lines = Lines
add_a_game = Add a game
members = Members
audit = Audit
new_table_in_this_book = New table in this book
this_book = This book
you_are_no_longer = You are no longer a member of this book.
this_book_is_closed = This book is closed, and has no members.
no_longer_a_member = No longer a member
closed = Closed
proposals_waiting_to_approve = { $proposals_waiting } to approve
waiting_for_your_approval = Waiting for your approval
older_books = Older books
my_books = My books
a_book_is_a_groups = A book is a group's running account. Mazzo keeps accounts and moves no money.
my_lines_in_all_my_books = My lines in all my books
open_a_book = Open a book
name = Name
thursday_club = Thursday club
open_book = Open book
that_invite_link_does_not_work = That invite link does not work. Ask a member for a new one.
join_the_book = Join the book
invite_link = Invite link
this_book_needs_a_treasurer = This book needs a treasurer
its_treasurer_has_deleted_their_account = Its treasurer has deleted their account. Any member can take over, and nobody can join until one does.
become_the_treasurer = Become the treasurer
you_then_run_the_book = You then run the book: its settings, its members and its invite link. Agree on it with the others first.
you_are_the_treasurer = You are the treasurer.
make_treasurer = Make treasurer
they_then_run_the_book = They then run the book, and only they can hand it back.
name_is_the_treasurer = { $name } is the treasurer.
remove = Remove
they_lose_the_book = They lose the book and its tables, and the invite link is replaced. Their balance stays: { $balance }.
name_is_removed = { $name } is removed.
close_this_book = Close this book
everybody_must_be_square = Everybody must be square. You leave it, and nobody can join it again. You keep your own lines, so download the whole statement first if you want it.
the_book_is_closed = The book is closed.
leave_this_book = Leave this book
you_must_be_square = You must be square. You keep your own lines, and need an invite to come back.
you_have_left_the_book = You have left the book.
newcomers = Newcomers
the_book_is_closed_to_newcomers = The book is closed to newcomers.
anybody_who_has_the_invite = Anybody who has the invite link can join.
get_a_new_link = Get a new link
any_earlier_link_stops_working = Any earlier link stops working.
there_is_a_new_invite_link = There is a new invite link.
close_to_newcomers = Close to newcomers
nobody_can_join_until = Nobody can join until you get a new link. Its members go on as before.
closed_to_newcomers = Closed to newcomers.
settings = Settings
fill_in_what_name_won = Fill in what { $name } won or what they lost, not both.
fill_in_who_won = Fill in who won and who lost.
propose_this = Propose this?
propose_it = Propose it
a_game_played_elsewhere = A game played elsewhere
what_it_was = What it was
another_game = Another game
no_game = No game: an adjustment
when = When
description = Description
at_annas_kitchen_table = At Anna's kitchen table
in_unit = In { $unit }
lost = Lost
propose = Propose
counts_once_confirmed = { $what }. It counts once { $name } confirms it.
ask_for_this_to_be_confirmed = Ask for this to be confirmed?
ask = Ask
record_this_payment = Record this payment?
record_it = Record it
recorded_on_time = Recorded on { $time }: { $what }.
write_off_this_debt = Write off this debt?
write_it_off = Write it off
the_debt_is_written_off = The debt is written off.
write_off = Write off
deleted_account = Deleted account
to_be_confirmed = To be confirmed
i_have_paid = I have paid
mark_as_paid = Mark as paid
who_should_pay_whom = Who should pay whom
everybody_is_square = Everybody is square.
record_another_amount = Record another amount
paid_by = Paid by
paid_to = Paid to
amount_in_unit = Amount in { $unit }
note = Note
optional = Optional
record_payment = Record payment
played_on_date = Played on { $date }
proposed_by = From { $name }, { $time }
you_confirm_that_you_got_cost = You confirm that you got { $cost }
it_costs_you_cost = It costs you { $cost }
approve_this = Approve this?
approve_it = Approve it
approved = Approved. It still waits for { $names }.
it_is_entered_in_the_book = It is entered in the book.
it_will_not_be_entered = It will not be entered.
waiting_for_you = Waiting for you
waiting_for_approval = Waiting for approval
withdraw = Withdraw
reject = Reject
cannot_be_entered = Cannot be entered: it names a deleted account
waits_for_names = Waits for { $names }
approve = Approve
entered_in_another_way = Entered in another way, or a player in it deleted their account
withdrawn = Withdrawn
rejected_by_name = Rejected by { $name }
not_entered = Not entered
show_earlier_proposals = Show earlier proposals
always_need_consent = Always need consent?
turn_it_on = Turn it on
saved = Saved.
highest_stake_in_unit = Highest stake, in { $unit }
no_limit = No limit
save = Save
always_need_the_consent = Always need the consent of those whom a line costs
download_spreadsheet = Download spreadsheet
download_csv = Download CSV
statement = Statement
from = From
until = Until
you_ask_to_undo_it = You ask to undo it.
dispute_this_line = Dispute this line?
dispute_it = Dispute it
what_is_wrong_with_it = What is wrong with it?
no_reason_given = No reason given
that_will_be_owed_again = That will be owed again.
reverse_this_payment = Reverse this payment?
reverse_it = Reverse it
the_payment_is_reversed = The payment is reversed.
reversed = Reversed
disputed = Disputed
reverse = Reverse
dispute = Dispute
by_name = By { $name }
approved_by_names = Approved by { $names }
show_earlier_lines = Show earlier lines
balances_at_both_ends = Balances at both ends of the period
opening = Opening
closing = Closing
you = You
tag_for_a_deleted_account = deleted account
former_member = former member
a_stake_is_at_most_amount = A stake is at most { $amount }.
a_stake_can_be_any_amount = A stake can be any amount.
nobody_can_be_made = Nobody can be made to owe what they did not play for or agree to, not even by the treasurer.
another_member = Another member
a_payment = { $from } paid { $to } { $amount }
that_takes_effect_once_all = That takes effect once all who lose by it have approved.
that_costs_only_you_so = That costs only you, so it takes effect at once.
proposed = Proposed. It waits for { $names }.
repeat_of_an_attempt = If that was your attempt that got no answer, repeating it counts only once.
counts_twice = This would count a second time.
a_tables_forfeit = A table's forfeit

## My games

i_won =
    You { $count ->
        [one] won
       *[other] shared the win
    }
others_won = { $names } won
no_winner =
    { $reason ->
        [cancelled] Cancelled
        [never_filled] Never started
        [completed] A draw
        [closed] Closed by the operator
        [work_limit] Stopped at the bots' limit
       *[other] No result
    }
count_of_stakes =
    { $figure } { $count ->
        [one] stake
       *[other] stakes
    }
any = Any
my_games = My games
filters = Filters
game = Game
played_with = Played with
book = Book
no_finished_game_fits = No finished game fits.
loading = Loading\u2026
download_them_all = Download them all
press_a_game_to_replay_it = Press a game to replay it.
show_earlier_games = Show earlier games

## Mediatore

call_this_card = Call the { $card }?
call_it = Call it
score_heading =
    Score{ $count ->
        [0] { "" }
        [one] , over { $count } deal
       *[other] , over { $count } deals
    }
deal = Deal
part_with_a_card =
    { $phase ->
        [give] Give
       *[discard] Discard
    } the { $card }
name_of_a_suit =
    { $suit ->
        [D] denari (coins)
        [C] coppe (cups)
        [S] spade (swords)
       *[B] bastoni (clubs)
    }
discard_alone = The card that you called was in the monte, so you play alone. Discard { $count } cards into the monte.
discard =
    Discard { $count }{ $count ->
        [4] { "" }
       *[other] { " " }more
    } { $count ->
        [one] card
       *[other] cards
    } into the monte. Whoever takes the last trick gets their points.
ready_for_a_deal =
    Ready for the { $round ->
        [0] first
       *[other] next
    } deal?
signal_knock = knock
signal_fly = fly
signal_stroke = stroke
name_of_a_card =
    { $rank ->
        [R] Re
        [C] Cavallo
        [F] Fante
        [A] Ace
       *[other] { $rank }
    } of { $suit }
which_deal =
    Deal { $deal }{ $deals ->
        [0] { "" }
       *[other] { " " }of { $deals }
    }
the_card_table = The card table
takes_it = Takes it
the_monte_shown = The monte, shown
monte = Monte
deck = Deck
called = Called: { $card }
from_the_monte = From the monte
in_the_monte = In the monte
last_trick = Last trick: { $name }
dealer = Dealer
pass = Pass
partner = Partner
giver = Giver
points_in_short = pt
show_earlier_deals = Show earlier deals
the_score_sheet = The score sheet
total = Total
pick_a_card_in_your_hand = Pick a card in your hand
signal_with_your_lead = Signal with your lead
no_signal_to_the_others_optional = No signal to the others (optional)
hand = Hand
where_to_cut = Where to cut
cut_at_at = Cut at { $at }
wins_or_loses_pays = wins or loses { $pays }
ready = Ready
high_to_low = High to low: 3, 2, A, R, C, F, 7 to 4.
cut_the_deck_before_the_deal = Cut the deck before the deal. One place is as good as another.
bid_if_you_can_take = Bid if you can take 6 of the 11 points, or pass. 3s, 2s and aces are strong. The monte is 4 spare cards.
call_a_partner = Call a card that you lack, such as a 3, the highest. Its holder becomes your secret partner.
call_a_card = Call a card that you lack, such as a 3, the highest. Its holder must hand it to you.
give_name_one_card = Give { $name } one card, in return for the one that you called.
you_lead = You lead: play any card. The highest of its suit takes the trick. { $order }
follow_suit = Follow suit: play one of your { $suit }. { $order }
you_have_no_suit_so = You have no { $suit }, so play any card. It cannot take the trick.
not_your_turn = It is not your turn. { $prompt }
no_card_is_played_yet = No card is played yet. { $prompt }
the_card_cannot_be_played = The { $card } cannot be played: you hold { $suit }, and must follow suit.
a_signal_must_be_true = A signal must be true, and \u201C{ $signal }\u201D is not, after the { $card }.
chiamo_pays = 5, or 12 alone
chiamo_means = Call a card: its holder is your secret partner.
mediatore_pays = 22 or 24
mediatore_means = Alone, with the monte and a card that you call.
solo_means = Alone, with the monte.
solissimo_means = Alone. You only look at the monte.
arcisolissimo_means = Alone. Nobody sees the monte.
knock_means = play your highest and lead it back
fly_means = I have no more of this suit
stroke_means = I have one or two low ones left
forfeit = Forfeit

## Ratings

rated_games =
    { $games } rated { $games ->
        [one] game
       *[other] games
    }{ $provisional ->
        [yes] , provisional
       *[no] { "" }
    }
rating_from_games = { $rating } from { $games }
this_game_has_changed_no_rating = This game has changed no rating.
ratings = Ratings
about_the_question_mark = A ? marks a provisional rating.
provisional = Provisional
games = Games
show_provisional_ratings = Show provisional ratings
a_rating_is_provisional = A rating is provisional, and has a ?, until enough games have settled it.
nobody_has_finished_a_rated = Nobody has finished a rated game of { $game } yet.
nobody_has_an_established_rating = Nobody has an established rating at { $game } yet.
show_more_players = Show more players
my_profile = My profile
no_rated_game_yet = No rated game yet.
recent_games = Recent games
none_that_you_can_see = None that you can see.
show_more_games = Show more games
the_rating_went_from_start = The rating went from { $start } to { $rating }. The last game changed it by { $change }.

## Replays

how_to_verify_a_table = To trust nobody, download the export and run { $command } on it.
no_card_was_dealt = No card was dealt at this table, so there is nothing to replay.
round_and_deal = { $round }: deal { $deal }
round_without_a_deal = { $round }: not scored
link_with_an_invite = This table is private. The link holds its invite, so whoever has the link sees the whole table. The address in your browser's bar does not.
link_without_an_invite = This table is private, so the link works only for its players and the members of its book. Ask a player for one that works for anybody.
life_points = Life points
stakes = Stakes
title_over_the_game = { $title } over the game. The list below gives them at this move.
passed = Passed:
failed = FAILED:
checking = Checking\u2026
was_it_fair = Was it fair?
fair = Fair: every check passed. No shuffle or move was changed.
not_proved = Not proved: a check failed.
checked_by_this_browser = Checked by this browser
no_webcrypto = Nothing: browsers offer WebCrypto only over https or on localhost.
the_servers_audit = The server's audit
download_the_export = Download the export
game_replay = { $game } replay
replay_controls = Replay controls
first_move = First move
previous_move = Previous move
pause = Pause
play = Play
next_move = Next move
last_move = Last move
move_step_of_length = Move { $step } of { $length }
round = Round
seen_by = Seen by
all_hands = All hands
share = Share
link_to_this_move = Link to this move
event_version_does_not_match = Event { $version } does not match its hash.
the_hash_chain_of_length = The hash chain of { $length } events is whole.
seed_is_wrong = Round { $round }'s seed does not lead back to the commitment.
every_seed_leads_back = Every seed leads back to the commitment that was made before anyone sat down.

## Card sets

faults_in_a_sheet =
    { $file } has { $count } { $count ->
        [one] fault
       *[other] faults
    } to mend{ $more ->
        [yes] , of which the first are shown
       *[no] { "" }
    }.
sheet_without_faults =
    { $count } { $count ->
        [one] card
       *[other] cards
    }, with no fault{ $notes ->
        [yes] , but read the notes below
       *[no] { "" }
    }.
file_not_text = The file is { $why }.
every_card_has_both = Every card has both. Its kind is mei, buff, spell or trap.
for_a_mei = For a Mei. A buff raises one of the two.
for_a_spell_or_trap = For a spell or trap. At most one may need a target.
yes_for_a_spell = Yes, for a spell that stays in play. It has only aura and upkeep.
a_ready_made_deck = A ready-made deck of 36 to 55 cards, with each card's copies.
life_points_and_cards = Life points and cards.
a_meis_attack_and_defense = A Mei's attack and defense, for this turn. Or: opponent.
an_opposing_card = An opposing card. Or: buff, spell.
a_mei_goes_back = A Mei goes back to the hand. Or: own.
from_your_graveyard_a_mei = From your graveyard, a Mei to the field or a card to your hand.
ends_the_attack_on_you = Ends the attack on you.
changes_every_mei_of_that_side = Changes every Mei of that side.
as_each_of_your_turns_starts = As each of your turns starts. Or: damage.
how_to_write_a_card = How to write a card
columns = Columns
rows_above_the_header = Rows above the header can give the set's name and max_copies. A row or column that starts with # is a comment.
effects = Effects
nothing_is_saved_yet = Nothing is saved yet.
duel_a_friend = Duel a friend
duel_a_bot = Duel a bot
download = Download
link_to_share = Link to share
that_file_is_over_1_mb = That file is over 1 MB. Take any pictures out of it, or save it as CSV.
untitled = Untitled
the_set_is_saved = The set is saved.
name_leaves_your_list = { $name } leaves your list. Its link, and the decks and games that use it, go on working.
remove_this_set = Remove this set?
remove_it = Remove it
removed = Removed.
design_a_card_set = Design a card set
write_one_card_on_each = Write one card on each row of a spreadsheet. You see how they look before anything is saved.
download_a_template = Download a template
download_the_starter_set = Download the starter set
your_sheet = Your sheet
my_sets = My sets
remove_name = Remove { $name }
choose_it_again_or_another = Choose it again, or another
save_this_set = Save this set

## Joining a server

this_server_is_private = This server is private
about_a_private_server = Only its members can see its players and games. To join, you need an invitation from whoever runs it.
you_are_invited = You are invited
about_an_invitation = Choose the name that the other players will see. The invitation works once.
join_this_server = Join
invited_while_signed_in = This browser is already signed in as { $name }. An invitation is for making a new account.
keep_this_account = Keep this account
sign_out_and_join = Sign out, and make a new account
that_is_no_invitation = { refused_registration_closed }
refused_name_reserved = That name could pass for the server's own. Choose another.
refused_invitation_spent = That invitation has been used, or has expired. If you used it, sign in. Otherwise, ask whoever runs this server for a new one.

## Blocks, reports and what the operator did

block = Block
unblock = Unblock
report = Report
block_or_report = Block or report a player
block_name = Block { $name }?
about_blocking = Their invitations stop reaching you, those already sent too, and you are never matched with them. They are not told. You can undo it on your Account page.
you_have_blocked_name = You have blocked { $name }.
you_have_unblocked_name = You have unblocked { $name }.
blocked_players = Blocked players
you_have_blocked_nobody = You have blocked nobody.
report_name = Report { $name }
about_reporting =
    Whoever runs this server reads your report, with your name{ $atTable ->
        [yes] {" "}and a link to this table
       *[no] {""}
    }. The player is not shown it.
what_happened = What happened
send_the_report = Send the report
the_report_is_sent = Your report is sent.
this_cannot_be_blank = Write something here.
you_are_suspended = Whoever runs this server has suspended your account: \u201C{ $reason }\u201D
what_a_suspended_player_can_do = You cannot play, but you can still see your games and settle your books.
your_name_is_locked = Whoever runs this server has erased and locked your name, so you cannot choose another.
what_the_operator_did = What the operator did
see_the_table = See the table
show_more = Show more
an_act_of_the_operator =
    { $action ->
        [suspend] Account suspended
        [lift_suspension] Suspension lifted
        [lock_name] Name locked
        [unlock_name] Name unlocked
        [erase_name] Name erased
        [issue_token] New token issued
        [end_token] Token ended
        [end_all_tokens] All tokens ended
        [purge] Storage purged
        [void_round] Round voided
        [close_table] Table closed
        [hide_table] Table hidden
        [show_table] Table shown again
        [unrate_table] Table taken out of the ratings
        [erase_table_name] Table's name erased
        [retry_audit] Audit run again
        [dismiss_audit] Failed audit dismissed
        [hand_over_book] Book given a new treasurer
        [create_application] Application added
        [rotate_application_key] Application's key replaced
        [suspend_application] Application suspended
        [resume_application] Application's suspension lifted
        [change_redirects] Application's redirects changed
        [create_invitation] Invitation made
        [withdraw_invitation] Invitation withdrawn
        [resolve_report] Report resolved
        [dismiss_report] Report dismissed
        [reopen_report] Report reopened
        [retry_job] Job run again
        [dismiss_job] Failed job dismissed
        [rotate_signing_key] Signing key replaced
       *[other] { $action }
    }
storage = Storage
size_of_most = { $size } of { $most }
added_today = Added today
card_sets = Card sets
about_my_storage = Past a quota you can start nothing new, but your games finish and your books can be settled.
slowed_past_the_quota = You are past your storage quota, so this server takes your changes slowly. Try again in { $minutes } min.
too_often = You have done that as often as this server allows for now. Try again in { $minutes } min.
how_a_table_ended =
    { $reason ->
        [closed] Closed by the operator
        [work_limit] Stopped at the bots' limit
       *[other] Finished
    }
hidden = Hidden
this_table_is_hidden = Whoever runs this server has hidden this table from outsiders.
taken_out_of_the_ratings = The operator has taken this game out of the ratings, and what it changed is given back.
games_taken_out_of_a_rating =
    The operator has taken { $count ->
        [one] one game
       *[other] { $count } games
    } out of the ratings. The chart shows each giving back as a step.
`,it:`## Every page

language_name = Italiano
language = Lingua
points =
    { $count ->
        [one] punto
       *[other] punti
    }
my_balance =
    { $side ->
        [debt] Devi { $amount }
        [credit] Ti spettano { $amount }
       *[square] Sei in pari
    }
a_balance =
    { $side ->
        [debt] deve { $amount }
        [credit] deve avere { $amount }
       *[square] in pari
    }
not_an_amount =
    Scrivi un importo in { $unit } maggiore di zero, { $decimals ->
        [0] senza decimali
       *[other] con al massimo { $decimals } decimali
    }, ad esempio { $example }.
main = Principale
decks = Mazzi
books = Registri
working = Un momento\u2026
dismiss = Chiudi l\u2019avviso
how_it_went = Com\u2019\xE8 andata
done = Fatto
currency = Valuta
points_no_money = Punti, senza denaro
that_did_not_work = Non ha funzionato
copied = Copiato
copy = Copia
close = Chiudi
the_page_loads_again = La pagina viene ricaricata, e ci\xF2 che hai scritto nei suoi moduli va perso.
change_the_language_now = Cambiare lingua adesso?
change_it = Cambiala

## The server's refusals, reworded for players: by reason, by field or by code

refused_code_not_valid = Il link o il codice \xE8 sbagliato, scaduto o gi\xE0 usato. Chiedine uno nuovo.
refused_unauthenticated = L\u2019accesso di questo browser non \xE8 pi\xF9 valido.
refused_insufficient_scope = Questo browser \xE8 entrato con un link limitato, che non lo permette.
refused_registration_closed = Questo server richiede un invito o una chiave di registrazione ancora validi. Chiedi a chi lo gestisce.
refused_forbidden = Non hai il permesso di farlo.
refused_not_found = Non c\u2019\xE8 pi\xF9.
refused_no_such_player = Questo account non esiste. Potrebbe essere stato eliminato.
refused_no_such_table = Questo tavolo non esiste, oppure \xE8 privato. Chiedi il link di invito a chi ci gioca.
refused_no_such_book = Questo registro non esiste, oppure non ne fai parte. Chiedi il link di invito a un membro.
refused_no_such_listed_card_set = Questo set di carte non esiste.
refused_seat_reserved = I posti liberi sono riservati ad altre persone.
refused_members_only = A questo tavolo siedono solo i membri del suo registro.
refused_stake_too_high = Il registro non ammette pi\xF9 la posta di questo tavolo.
refused_stake_no_longer_allowed = { refused_stake_too_high }
refused_seat_taken = Quel posto \xE8 appena stato preso.
refused_table_full = { refused_seat_taken }
refused_already_seated = Hai gi\xE0 un posto a questo tavolo.
refused_not_seated = Non hai un posto a questo tavolo.
refused_already_started = La partita \xE8 iniziata, quindi non si pu\xF2 annullare.
refused_stale_decision = La partita \xE8 andata avanti. Guardala di nuovo.
refused_not_your_turn = { refused_stale_decision }
refused_illegal_move = { refused_stale_decision }
refused_unknown_version = { refused_stale_decision }
refused_table_not_playing = Questo tavolo \xE8 concluso.
refused_table_not_finished = Non c\u2019\xE8 niente da rivedere finch\xE9 un giro non \xE8 finito.
refused_invalid_deck = Questo mazzo non si pu\xF2 usare qui. Scegline un altro.
refused_player_in_round = Hai una partita in corso. Prima finiscila o lasciala.
refused_member_in_play = Una partita di questo registro \xE8 ancora in corso. Aspetta che finisca.
refused_hand_over_before_deleting = Tieni la cassa di un registro che ha altri membri. Aprilo da Registri e affida prima la cassa a un altro membro.
refused_still_treasurer = Prima affida la cassa a un altro membro.
refused_settle_before_deleting = Hai ancora un debito o un credito in un registro. Prima saldalo.
refused_other_members = Ora il registro ha altri membri, quindi non si pu\xF2 chiudere.
refused_player_deleted = Riguarda un account eliminato, quindi non si pu\xF2 pi\xF9 registrare.
refused_not_entitled = Pu\xF2 registrarlo solo chi ci rimette, oppure chi tiene la cassa se non ci guadagna.
refused_consent_needed = In questo registro pu\xF2 registrarlo solo chi ci rimette.
refused_write_off_too_large = Nel frattempo il debito \xE8 cambiato. Guardalo di nuovo.
refused_overpayment = \xC8 pi\xF9 del debito di chi paga, o pi\xF9 del credito di chi riceve.
refused_pays_themselves = Non si paga a s\xE9 stessi. Scegli due membri diversi.
refused_proposal_closed = Nel frattempo la proposta \xE8 stata registrata, respinta o ritirata.
refused_already_reversed = La voce \xE8 gi\xE0 stata stornata.
refused_changes_no_balance = Non cambierebbe nessun saldo.
refused_balance_too_large = Porterebbe un saldo oltre il massimo che un registro pu\xF2 contenere.
refused_in_the_future = La data \xE8 nel futuro.
refused_range_backwards = Il periodo finisce prima di iniziare.
refused_precondition_failed = Nel frattempo \xE8 cambiato su un altro dispositivo. Prima riaprilo.
refused_too_large = \xC8 troppo lungo per essere inviato.
refused_rate_limited = Troppe richieste insieme. Aspetta un minuto e riprova.
refused_field_amount = L\u2019importo \xE8 troppo piccolo o troppo grande.
refused_field_amounts = { refused_field_amount }
refused_field_stake = { refused_field_amount }
refused_field_max_stake = { refused_field_amount }
refused_field_name = Scrivi un nome, su una sola riga.
refused_invalid_request = Uno dei dati inseriti non \xE8 valido. Controllalo e riprova.
refused_forfeit_pending = Sei a un tavolo con una penale. Aspetta che finisca.
refused_removed_from_the_table = Chi ha creato il tavolo ha liberato il tuo posto. Puoi risederti solo se te ne riserva uno.
refused_no_pause_with_an_absent_player = Il tavolo non si pu\xF2 mettere in pausa finch\xE9 manca qualcuno.
refused_seats_are_fixed = La partita \xE8 iniziata, quindi i posti non si possono pi\xF9 cambiare.
refused_may_only_open_kept_seats = Una rivincita tiene i posti riservati per due minuti. Riprova dopo.
refused_kept_seat_is_taken = { refused_seat_taken }
refused_terms_not_accepted = Questo tavolo ha una penale. Leggi le condizioni e risiediti.
refused_passkey_not_valid = Con questa passkey l\u2019accesso non \xE8 riuscito. Forse \xE8 stata rimossa dal suo account.
refused_no_such_device_code = Il codice \xE8 errato, gi\xE0 usato o pi\xF9 vecchio di dieci minuti. Controllalo, o fattene dare uno nuovo dal dispositivo.
refused_too_many_grants = Troppe app possono usare il tuo account. Prima revocane una nella pagina Account.
refused_too_many_passkeys = Hai gi\xE0 il numero massimo di passkey. Prima rimuovine una.
refused_passkey_not_made = La passkey non \xE8 stata aggiunta. Riprova, su un dispositivo con un PIN o un blocco schermo.

## Requests

erased_name = (nome cancellato)
house_bot =
    Bot { $kind ->
        [strong] forte
       *[random] casuale
    } { $number }
you_have_signed_out = L\u2019account \xE8 stato disconnesso.
the_server_could_not_do_that = Il server non \xE8 riuscito a farlo.
downloaded = File scaricato.
there_were_too_many_requests = Ci sono state troppe richieste insieme.
the_server_did_not_answer_sentence = Il server non ha risposto.
that_may_or_may_not = Non si sa se l\u2019operazione \xE8 riuscita. Puoi riprovare senza rischi: conter\xE0 una volta sola.
try_again_in_a_moment = Riprova tra un momento.

## The lobby

your_turn = Tocca a te
rated_table_needs =
    Un tavolo classificato richiede un tempo per ogni mossa{ $game ->
        [mei] { "" }
       *[mediatore] { " " }e un numero di smazzate
    }.
invited_by = Invito di { $name }
invitations = Inviti
show_more_invitations = Mostra altri inviti
lobby = Sala
welcome_name = Ciao, { $name }
pull_up_a_chair = Prendi una sedia
two_card_games_against_friends = Due giochi di carte, con gli amici o contro i bot della casa. Ogni smazzata si pu\xF2 dimostrare regolare.
play_game = Gioca a { $game }
a_trading_card_duel_for_two = Un duello di carte collezionabili, in due
tricks_and_secret_partners_for_four = Prese e compagni segreti, in quattro
find_players = Cerca una partita
new_table_with_friends = Nuovo tavolo con gli amici
mediatore_rules = Regole del Mediatore
mei_rules = Regole di Mei
leaderboards = Classifiche
design_cards = Crea carte
my_tables = I miei tavoli
all_my_games = Tutte le mie partite
you_have_not_sat_down_yet = Non hai ancora preso posto a un tavolo.
show_more_of_my_tables = Mostra altri miei tavoli
open_tables = Tavoli aperti
nobody_else_has_a_table_open = Non ci sono altri tavoli aperti.
show_more_to_join = Mostra altri con posti liberi
show_more_to_watch = Mostra altri da guardare
the_page_is_still_loading = La pagina si sta ancora caricando. Riprova tra un momento.
that_is_more_players_than = Sono pi\xF9 persone dei posti a disposizione.
a_stake_in_this_book = In questo registro una posta vale al massimo { $amount }.
new_table = Nuovo tavolo
who_can_find_it = Chi pu\xF2 trovarlo
only_with_the_link = Solo chi ha il link
anyone = Chiunque
time_for_each_move = Tempo per ogni mossa
no_clock_unless_staked = Libero (con posta: 2 min)
no_book_unless_staked = Nessuno (nuovo con la posta)
one_stake_is_worth_in = Valore di una posta, in { $unit }
one_stake_is_worth = Valore di una posta
nothing = Niente: solo punteggio
table_name = Nome del tavolo
keep_seats_for = Riserva un posto a
rated_with_no_house_bots = Partita classificata, senza bot
mazzo_keeps_accounts_and_moves = Mazzo tiene i conti e non muove denaro. I bot della casa non giocano con una posta.
create_table = Crea il tavolo
deals = Smazzate
until_someone_leaves = Finch\xE9 qualcuno lascia
taking_all_nine_tricks = Il cappotto
adds_two_stakes = Aggiunge due poste
doubles_the_stakes = Raddoppia le poste
card_set = Set di carte
turn_limit = Limite di turni
your_seat_is_kept = Hai un posto
seats_are_kept = Posti riservati
seats_taken = { $count } su { $seats } al tavolo
watch = Guarda
in_play = In corso
won_by_names = Vittoria di { $names }
empty = Vuoto
forfeit_for_leaving_to_each = Penale da pagare a chi resta
no_forfeit = Nessuna
stakes_a_deal =
    { $count } { $count ->
        [one] posta
       *[other] poste
    } a smazzata
allow_substitutes = Ammetti le sostituzioni
house_rules_heading = Regole della casa
each_pays_for_contract = { $contract }: ogni avversario paga
allow_signals = Ammetti i segnali (busso, volo, liscio)
a_seat_is_open = C\u2019\xE8 un posto libero
paused = In pausa
find_a_friend = Cerca una persona per nome
more_friends = Ce ne sono altri. Scrivi parte di un nome.
no_friend_found = Nessuno con questo nome condivide un registro o ha giocato con te. Manda invece il link del tavolo.

## Finding players

you_are_looking = Stai cercando una partita di { $game } in un\u2019altra scheda o su un altro dispositivo.
stop_that_search = Ferma quella ricerca
game_with_seekers =
    { $title }{ $count ->
        [0] { "" }
       *[other] { " " }({ $count } in attesa)
    }
terms_of_a_seek =
    { $game ->
        [mei] Un duello
       *[mediatore] Quattro smazzate
    }, con un minuto a mossa e senza posta. Si comincia appena il tavolo \xE8 al completo.
nobody_else_is_waiting_for_game = Nessun altro \xE8 in attesa per { $game }.
count_waiting = { $count } in attesa
join_with_terms = Partecipa: { $terms }
join = Partecipa
the_search_has_ended = La ricerca \xE8 finita
no_connection = Nessuna connessione
looking_for_players = Ricerca in corso
this_page_lost_touch = La pagina ha perso il contatto col server, quindi non c\u2019\xE8 stato nessun abbinamento.
it_was_cancelled = \xC8 stata annullata.
offline_while_seeking = Il server non risponde. Dopo { $seconds } secondi cos\xEC, non risulti pi\xF9 in attesa.
seekers_waiting =
    { $count } { $count ->
        [one] persona
       *[other] persone
    } su { $seats } in attesa, contando te. Tieni aperta questa pagina.
look_again = Cerca di nuovo
change_the_search = Cambia la ricerca
you_are_already_looking = Stai gi\xE0 cercando una partita, in un\u2019altra scheda o su un altro dispositivo.
replace_your_other_search = Sostituire l\u2019altra ricerca?
replace_the_search = Sostituiscila
go_to_that_game = Vai a quella partita
look_for_another = Cercane un\u2019altra
its_clock_keeps_running = Il suo orologio continua a correre, e chi esaurisce il tempo finisce all\u2019ultimo posto della partita.
you_are_in_a_rated = Hai gi\xE0 una partita classificata in corso
rated_the = Classificata: il risultato cambia il mio rating
find_a_game = Trova una partita
waiting_now = In attesa ora
it_is_quiet_just_now = Ora c\u2019\xE8 poca gente. I bot della casa ci sono sempre, per un\u2019amichevole.
play_bots_instead = Gioca contro i bot
cancel = Annulla
seek_not_cancelled = Senza connessione la ricerca non si pu\xF2 annullare. Per { $seconds } secondi puoi ancora finire a un tavolo.

## Tables

your_turn_at_game = { $game }: tocca a te
this_browser_blocks_notifications_from_mazzo = Questo browser blocca le notifiche di Mazzo. Consentile nelle sue impostazioni.
if_it_is_my_turn = Se tocca a me mentre guardo altrove
play_a_sound = Emetti un suono
show_a_notification = Mostra una notifica
rated = Classificata
casual = Non classificata
count_of_deals =
    { $count } { $count ->
        [one] smazzata
       *[other] smazzate
    }
no_fixed_length = senza durata fissa
all_nine_tricks_double_the_stakes = il cappotto raddoppia le poste
at_most_turns_turns = al massimo { $turns } turni
time_a_move = { $time } a mossa
no_clock = senza orologio
hours_left = { $hours } h
waiting_for_names = In attesa di { $names }\u2026
ready_warning = Se qualcuno non risponde in tempo, il tavolo si chiude.
absent = Assente
winners =
    { $count ->
        [one] Vince { $names }
       *[other] Vincono a pari merito { $names }
    }
the_result = Il risultato
the_rematch = La rivincita
rules_of_the_deal = Si gioca in quattro, e il mazziere d\xE0 nove carte a testa. Altre quattro, il monte, restano coperte. Dalla pi\xF9 alta alla pi\xF9 bassa le carte sono 3, 2, Asso, Re, Cavallo, Fante, 7, 6, 5, 4. Non c\u2019\xE8 briscola: se puoi, devi rispondere al seme.
rules_of_the_stakes = Contano solo i punti interi. Nel chiamo chi \xE8 in coppia vince o perde 3, e ogni avversario 4. Fare tutte e nove le prese \xE8 cappotto, e paga di pi\xF9.
amount_a_stake = { $amount } a posta
pace_named =
    Ritmo { $name ->
        [Relaxed] lento
        [Quick] veloce
       *[Normal] normale
    }
table_for_stakes = A questo tavolo c\u2019\xE8 una posta, che vale { $amount }. Le carte si danno solo quando ognuno ha detto \xABCi sono\xBB.
about_a_rated_table = Chi lascia il tavolo a partita iniziata, o esaurisce il tempo, finisce all\u2019ultimo posto della partita.
the_last_move = L\u2019ultima mossa
moves = Mosse
the_moves_so_far = Le mosse finora
show_earlier_moves = Mostra le mosse precedenti
free_seat = Posto libero
name_plays_through_application_which = { $name } gioca tramite { $application }, che pu\xF2 vedere le sue carte.
a_draw = Pareggio
the_table_closed_with_no_result = Il tavolo si \xE8 chiuso senza risultato
you_win = Hai vinto!
you_have_given_up = Hai rinunciato al tuo posto alla rivincita, oppure non fai pi\xF9 parte del suo registro.
settle_up = Regola i conti
rematch = Rivincita
replay_and_audit = Rivedi e verifica
back_to_the_lobby = Torna alla sala
rules_of_the_points = Un asso vale un punto. Un 3, un 2 e ogni figura valgono un terzo. L\u2019ultima presa vale un punto, e prende il monte. I punti sono 11, e con 6 si vince. Chi dichiara e ottiene il monte lo aggiunge alla sua mano, e scarta quattro carte al suo posto. Vale anche per il chiamo. Chi fa la dichiarazione pi\xF9 alta vince o perde queste poste:
rules_of_the_duel = Porta chi hai di fronte da 2000 punti vita a 0. All\u2019inizio del tuo turno peschi una carta, se non ne hai gi\xE0 sette.
rules_of_a_turn = In un turno puoi evocare un Mei, mettere potenziamenti sotto i tuoi Mei, e lanciare o coprire due magie o trappole. Poi attacchi una volta, oppure chiudi il turno. Nel primo turno devi evocare, puoi giocare un solo potenziamento e non puoi attaccare.
rules_of_a_battle = In battaglia si confrontano l\u2019ATK di chi attacca e la DEF del bersaglio. Il Mei pi\xF9 debole va al cimitero, e chi lo possiede perde la differenza. In caso di parit\xE0 cadono entrambi. Se non c\u2019\xE8 un Mei in difesa, si perde tutto l\u2019ATK in punti vita.
rules_of_buffs = Un potenziamento vale per una battaglia e poi si consuma. Le carte che metti coperte possono rispondere a un attacco contro di te.
how_to_play_game = Come si gioca a { $game }
the_rules_of_game = Le regole di { $game }
it_ends_the_game_for_everybody = La partita finisce per tutti. Una volta date le carte, lasciare il tavolo non ti evita la sconfitta.
leave_this_table = Lasciare questo tavolo?
leave_the_table = Lascia il tavolo
watching = Stai guardando
reconnecting = Riconnessione\u2026
rules = Regole
leave = Lascia
pace = Ritmo
decline_this_seat = Rinunciare a questo posto?
it_is_then_open = Potr\xE0 prenderlo chiunque abbia il link.
decline_it = Rinuncia al posto
declined = Hai rinunciato al posto.
cancel_this_table = Chiudere questo tavolo?
it_closes_for_everybody = Si chiude per tutti, senza risultato.
cancel_the_table = Chiudi il tavolo
waiting_for_players = In attesa che il tavolo si riempia
kept_for_name = Riservato: { $name }
stand_up = Alzati
seat_a_bot = Aggiungi un bot
sit_down = Siediti
decline = Rinuncia
cancel_this_table_button = Chiudi questo tavolo
my_time_ran_out = Tempo scaduto: la tua mossa \xE8 stata automatica. Alla terza di fila perdi il posto.
waiting_for_a_substitute_until = Manca: { $names }. Se non arriva nessuno entro { $time }, il tavolo si chiude.
you_owe_nothing = Non devi nulla per le smazzate giocate da altri.
about_a_pause =
    { $count ->
        [0] { "" }
       *[other] Richiesta da { $others }.{ " " }
    }L\u2019orologio si ferma quando tutti l\u2019hanno chiesta. Chiunque pu\xF2 farlo ripartire, e riparte anche con una mossa.
pause_the_table = Mettere in pausa il tavolo?
ask_for_a_pause = Chiedi una pausa
stop_asking_for_a_pause = Ritira la richiesta di pausa
about_being_paused = L\u2019orologio \xE8 fermo, per sette giorni al massimo in tutto. Una mossa chiude la pausa.
resume = Riprendi
waiting_for_a_substitute = In attesa di una sostituzione\u2026
ready_warning_with_substitutes = Chi non risponde in tempo perde il posto.
tag_for_a_pause = Pausa?
rules_of_the_signals =
    { $signals ->
        [no] A questo tavolo non ci sono segnali.
       *[yes] Chi \xE8 di mano pu\xF2 aggiungere un segnale, purch\xE9 sia vero:
    }
this_table = Questo tavolo
about_opening_a_seat =
    { $name } riceve un avviso, e { $taken ->
        [yes] non pu\xF2 risedersi se non ha un posto riservato
       *[no] il posto va a chiunque possa sedersi qui
    }.
open_this_seat = Liberare questo posto?
open_it = Liberalo
open_the_seat = Libera il posto
keep_it_for = Riservalo a\u2026
you_can_open_a_kept = Potrai liberare un posto riservato tra { $time }.
seat_was_opened = Il tuo posto a questo tavolo privato \xE8 stato liberato, quindi non puoi pi\xF9 vederlo.
seats = Posti
house_rules =
    Ogni avversario paga { $solo } per il solo, { $solissimo } per il solissimo e { $arcisolissimo } per l\u2019arcisolissimo.{ $signals ->
        [yes] { "" }
       *[no] { " " }Non ci sono segnali.
    }
about_the_forfeit = C\u2019\xE8 una penale. Se lasci il tavolo, non rispondi \xABCi sono\xBB o fai scadere il tempo tre volte di fila, non puoi vincere, e paghi a ogni persona che resta { $amount } per ogni smazzata che nessuno gioca.
about_substitutes = Se qualcuno se ne va, un\u2019altra persona pu\xF2 prendere il suo posto tra una smazzata e l\u2019altra.
leaving_with_substitutes = Il tuo posto si libera per una sostituzione. Una volta date le carte, lasciare il tavolo non ti evita la sconfitta.
forfeit_unless_replaced = Se il tavolo si chiude in anticipo, anche dopo una sostituzione, paghi una penale fino a { $amount }.
you_pay_a_forfeit_of_amount = Paghi una penale di { $amount }.
last_call = Premi subito \xABCi sono\xBB, o perdi il posto.
with_house_rules = con regole della casa
why_to_stay = Resta fino ad allora: la penale va a chi resta. Se qualcuno si siede devi rispondere \xABCi sono\xBB, altrimenti risulti assente anche tu.
sit_down_again = Risiediti, o potresti dover pagare la penale.
you_pay_a_forfeit = Paghi una penale fino a { $amount }.
leaver_cannot_win =
    { $substitutes ->
        [yes] Se non torni, non
       *[no] Non
    } puoi vincere questo tavolo.

## Accounts

whoever_has_a_device = Chi ha un dispositivo che hai perso pu\xF2 ancora usare il tuo account. Tieni solo i dispositivi, le passkey e le app che hai ancora.
sign_out_your_other_devices = Disconnettere gli altri dispositivi?
sign_out_those_ticked = Disconnetti i selezionati
the_one_that_you_typed = Quello che hai inserito non vale pi\xF9. Senza uno nuovo, se perdi questo dispositivo perdi l\u2019account.
get_a_new_recovery_code = Creare un nuovo codice di recupero?
get_a_new_code = Crea un nuovo codice
the_link_has_not_signed = L\u2019accesso col link non \xE8 ancora riuscito
try_again = Riprova
this_account_has_been_deleted = Questo account \xE8 stato eliminato
this_device_is_signed_out = Questo dispositivo \xE8 disconnesso
sign_in_has_ended = Il suo accesso come { $name } \xE8 stato revocato, oppure \xE8 scaduto.
go_on_without_it = Continua senza questo account
you_are_in_a_game = Hai una partita in corso, e il suo orologio continua a correre.
only_other_devices =
    Non hai un codice di recupero. Puoi rientrare solo da { $devices }: se non { $count ->
        [one] lo
       *[other] li
    } hai pi\xF9, l\u2019account \xE8 perso per sempre.
no_other_device =
    Nessun altro dispositivo pu\xF2 gestire questo account. { $hasCode ->
        [yes] Potrai rientrare solo con un codice di recupero: se non hai la certezza di averlo salvato, creane uno nuovo
       *[no] Lo perderai per sempre
    }.
the_first_device = Il primo dispositivo
unnamed_token = Token senza nome
your_name_decks_and_tokens = Il tuo nome, i tuoi mazzi e i tuoi token vengono cancellati per sempre. Le partite passate restano agli altri, senza il tuo nome.
you_leave_your_books_so = Uscirai dai tuoi registri, quindi devi essere in pari in ognuno. Se tieni la cassa di un registro che ha altri membri, prima affidala a uno di loro, dalla scheda Membri.
delete_your_account = Eliminare il tuo account?
delete_it_for_good = Eliminalo per sempre
your_account_is_deleted = Il tuo account \xE8 stato eliminato.
renamed = Nome cambiato.
account = Account
this_browser_was_signed = Questo browser \xE8 entrato con un link limitato, e non pu\xF2 modificare l\u2019account.
your_name = Il tuo nome
rename = Cambia nome
recovery_code = Codice di recupero
about_the_recovery_code =
    Ti fa ritrovare l\u2019account se perdi tutti i dispositivi. { $has ->
        [yes] Ne hai uno
       *[no] Non ne hai
    }.
replace_my_recovery_code = Sostituisci il codice di recupero
get_a_recovery_code = Crea un codice di recupero
leaving = Uscita
signed_out = Disconnessione eseguita.
sign_out = Esci
delete_my_account = Elimina il mio account
a_qr_code_of_the_link = Un codice QR del link
sign_in_link = Link di accesso
it_works_once_for_ten_minutes = Funziona una volta sola, per dieci minuti. Chi lo apre entra nel tuo account.
scan_this_on_the_other_device = Inquadralo con l\u2019altro dispositivo
can_do_everything = Pu\xF2 fare tutto
powers_until = { $may }. Scadenza: { $time }
end_this_token = Revocare questo token?
whatever_uses_name_is_signed_out = Tutto ci\xF2 che usa \xAB{ $name }\xBB viene disconnesso.
end_it = Revocalo
the_token_has_ended = Il token \xE8 stato revocato.
copy_it_now = Copialo ora: non verr\xE0 pi\xF9 mostrato
the_new_token = Il nuovo token
devices_and_tokens = Dispositivi e token
last_used_on_time = Ultimo uso: { $time }
not_used_yet = Nessun uso finora
this_browser = Questo browser
end_name = Revoca { $name }
end = Revoca
sign_in_on_another_device = Accedi su un altro dispositivo
a_token_for_a_bot = Un token per un bot
its_name = Nome del token
my_bot = Il mio bot
it_ends = Scade
when_i_end_it = Quando lo revoco
in_a_week = Tra una settimana
in_90_days = Tra 90 giorni
it_may = Pu\xF2:
make_the_token = Crea il token
i_have_saved_it = L\u2019ho salvato
the_one_that_you_have = Quello che hai smette subito di funzionare.
replace_your_recovery_code = Sostituire il codice di recupero?
replace_it = Sostituiscilo
keep_it_somewhere_safe_outside = Conservalo al sicuro, fuori da questo browser. Ti fa accedere una volta sola, e non verr\xE0 pi\xF9 mostrato.
your_recovery_code = Il tuo codice di recupero
keep_your_account = Non perdere il tuo account
if_this_browser_forgets = Se questo browser ti dimentica, perdi partite, mazzi e registri. Con un codice di recupero li ritrovi.
not_now = Non ora
a_mac = un Mac
name_of_a_device = { $browser } su { $system }
a_browser = Un browser
a_device = un dispositivo
switch_accounts = Uscire da { $name } per usare { $other }?
signed_in_as_name = Accesso eseguito come { $name }.
you_are_signed_in = Hai eseguito l\u2019accesso
go_to_the_lobby = Vai alla sala
who_is_playing = Chi gioca?
continue = Continua
played_here_before = Hai gi\xE0 giocato qui?
on_a_device = Su un dispositivo gi\xE0 connesso, apri Account e scegli \xABAccedi su un altro dispositivo\xBB. Oppure:
recovery_code_or_token = Codice di recupero o token
sign_in = Accedi
guest = Ospite { $number }
registration_key = Link di invito o chiave di registrazione
this_browsers_token_ends_wherever = Il token di questo browser viene revocato, anche se \xE8 usato altrove. I mazzi non salvati vanno persi.
get_a_recovery_code_first = Prima crea un codice di recupero
sign_out_anyway = Esci comunque
saved_so_sign_out = L\u2019ho salvato. Esci
sign_out_question = Uscire?
this_browser_can_forget = Questo browser pu\xF2 dimenticare il tuo token, ma non revocarlo. Se non ne hai altri, perdi l\u2019account.
the_server_did_not_answer = Il server non ha risposto
forget_it_here = Dimenticalo qui
play_with_no_stakes = Giocare senza posta e salvare mazzi
play_for_stakes_and_write = Giocare con una posta e scrivere nei registri
manage_this_account_and_its_tokens = Gestire questo account e i suoi token
quoted = \xAB{ $text }\xBB
go_back_without_signing_in = Torna indietro senza accedere
this_sign_in_cannot_go_on = Questo accesso non pu\xF2 proseguire
the_client_asked_wrongly = { $name } ha fatto una richiesta che Mazzo non consente ({ $error }), e non ha ottenuto nulla. Se torni indietro glielo comunichi.
name_asks_for_an_account = { $name } chiede di usare il tuo account Mazzo. Creane uno o accedi, e poi scegli che cosa consentire.
the_client_cannot_be_trusted = L\u2019app da cui arrivi non ha ottenuto nulla, e Mazzo non ti rimander\xE0 l\xEC. Chi la sviluppa deve sapere questo:
let_an_app_in = Autorizza un\u2019app
name_asks_for_your_account = { $name } chiede di usare il tuo account
about_the_client =
    { $kind ->
        [application] Chi gestisce il server ha registrato questa applicazione.
        [site] Mazzo non ha verificato questo sito. Continua solo se arrivi da l\xEC e ti fidi.
       *[other] Mazzo non pu\xF2 verificare questo programma. Continua solo se l\u2019hai appena avviato tu.
    }
it_will_know_your_name =
    Sapr\xE0 che sei { $name }.{ $more ->
        [yes] { " " }Inoltre potr\xE0, se non togli la spunta:
       *[no] { "" }
    }
it_can_lose_your_money = Potr\xE0 giocare con una posta a tuo nome, e ci\xF2 che perde lo dovrai tu.
your_seat_will_show_it = Il tuo posto dir\xE0 agli altri che pu\xF2 vedere le tue carte.
you_can_end_it_later = Non potr\xE0 rinominare n\xE9 eliminare il tuo account. Puoi revocare l\u2019accesso quando vuoi, nella pagina Account.
deny = Nega
allow = Consenti
answered_the_client =
    { $allowed ->
        [yes] Hai dato l\u2019autorizzazione
       *[no] Hai detto di no
    }
go_back_to_the_app = Ora puoi tornare all\u2019app o al dispositivo, e chiudere questa pagina.
a_device_asks_for_an_account = Per autorizzare un dispositivo o un bot di chat, prima crea un account o accedi.
the_code_that_it_shows = Il codice che mostra
only_your_own_device = Continua solo se hai chiesto tu questo codice, e lo mostra un tuo dispositivo o una tua chat. Se te l\u2019ha mandato qualcuno, nega: entrerebbe nel tuo account.
name_of_a_client =
    { $kind ->
        [loopback] Un programma sul tuo computer ({ $name })
        [native] L\u2019app { $name }
        [device] Un dispositivo o terminale
       *[other] { $name }
    }
about_ending_a_grant = { $name } uscir\xE0 dal tuo account, anche a met\xE0 di una partita.
end_this_access = Revocare questo accesso?
the_access_has_ended = Accesso revocato.
apps_with_access = App che usano il tuo account
no_apps = Nessuna. Un sito, un bot di chat o un terminale compare qui quando lo autorizzi.
allowed_on_time = Autorizzazione del { $time }.
end_the_access_of_name = Revoca l\u2019accesso di { $name }
enter_a_devices_code = Inserisci il codice di un dispositivo
passkey_here_already = Questo dispositivo ha gi\xE0 una passkey per il tuo account.
no_passkey_given = Il browser non ha fornito una passkey. L\u2019operazione \xE8 stata annullata, o questo dispositivo non ne ha.
passkeys_need_https = Qui non ci sono passkey, perch\xE9 i browser le consentono solo in una pagina il cui indirizzo inizia con https.
passkeys_need_a_name = Qui non ci sono passkey, perch\xE9 l\u2019indirizzo di questo server \xE8 un numero, e serve un nome.
browser_without_passkeys = Questo browser non supporta le passkey.
passkey_added = Passkey aggiunta.
about_removing_a_passkey = \xAB{ $name }\xBB non ti far\xE0 pi\xF9 accedere. I dispositivi gi\xE0 connessi con essa restano connessi.
remove_this_passkey = Rimuovere questa passkey?
passkey_removed = Passkey rimossa.
passkeys = Passkey
about_passkeys = Una passkey ti fa accedere con l\u2019impronta, il volto o il PIN, su ogni dispositivo che la possiede.
added_on_time = Aggiunta il { $time }.
remove_the_passkey_name = Rimuovi la passkey { $name }
add_a_passkey = Aggiungi una passkey
the_passkey_name = La passkey \xAB{ $name }\xBB
sign_in_with_a_passkey = Usa una passkey
no_public_address = Qui le passkey e l\u2019accesso ad altre app non funzionano, perch\xE9 chi gestisce il server non ne ha impostato l\u2019indirizzo pubblico.
only_at_the_public_address = Le passkey e l\u2019accesso ad altre app funzionano solo su { $link }, e questa pagina \xE8 aperta a un altro indirizzo.
go_there_signed_in = Vai l\xEC con questo account
see_your_games = Vedere le tue partite, anche quelle private, con poste e risultati
see_your_cards = Vedere le tue carte mentre giochi, e i tuoi mazzi
see_your_books = Vedere i tuoi registri: chi deve quanto, e perch\xE9
only_your_name = Conoscere il tuo nome, e nient\u2019altro
your_cards_mark = Le tue carte
your_money_mark = I tuoi soldi

## Mei

start_a_new_deck = Inizia un nuovo mazzo
change_this_deck = Modifica questo mazzo
list_for_a_saved_deck =
    \xC8 aperto il mazzo salvato \xAB{ $name }\xBB.{ $edited ->
        [yes] { " " }Le modifiche non salvate vanno perse in ogni caso.
       *[no] { "" }
    }
which_deck_is_this_list_for = Per quale mazzo \xE8 questa lista?
overwrite_it = Sovrascrivilo
both_the_name = Sia il nome sia le carte sono diversi da quelli del mazzo salvato \xAB{ $name }\xBB.
overwrite_the_saved_deck = Sovrascrivere il mazzo salvato?
name_of_the_new_deck = Nome del nuovo mazzo
deck_stays = \xAB{ $name }\xBB resta com\u2019\xE8 stato salvato.
save_as_a_new_deck = Salva come nuovo mazzo
save_it = Salvalo
open_a_deck = Apri un mazzo
my_decks = I miei mazzi
my_decks_of_other_sets = I miei mazzi di altri set
copy_a_ready_made_deck = Copia un mazzo pronto
new = Nuovo
save_as = Salva con nome\u2026
open_the_newer_version = Apri la versione pi\xF9 recente
size_of_a_deck =
    { $count } { $count ->
        [one] carta
       *[other] carte
    }
legal_deck_sizes = (ne servono da 36 a 55)
state_of_a_deck =
    { $state ->
        [saved] \xAB{ $name }\xBB \xE8 salvato
        [edited] Stai modificando \xAB{ $name }\xBB: modifiche non salvate
        [changed] \xAB{ $name }\xBB \xE8 stato modificato su un altro dispositivo
        [deleted] \xAB{ $name }\xBB \xE8 stato eliminato su un altro dispositivo: non salvato
       *[new] Un nuovo mazzo, non salvato
    }
back_from_the_builder =
    Torna { $page ->
        [find] alla ricerca
       *[tables] al tavolo
    }
the_list_has_changed_since = La lista \xE8 cambiata da quando sono stati trovati questi errori. Rileggila.
only_part_of_the_list = La lista \xE8 stata letta solo in parte.
every_line_is_read_but = Ogni riga \xE8 stata letta, ma il mazzo non \xE8 ancora valido.
and_count_more =
    E { $count ->
        [one] un altro
       *[other] altri { $count }
    }.
name_of_a_copy = { $name } (copia)
face_down = coperta
name_of_a_slot =
    { $zone ->
        [buff] Potenz.
        [spell] Magia
       *[mei] Mei
    } { $number }
side_of_the_field =
    Lato { $far ->
        [yes] lontano
       *[no] vicino
    }: { $name }
play_a_buff =
    { $face ->
        [down] Coperto
       *[up] Scoperto
    }
shape =
    { $shape ->
        [rock] Sasso
        [paper] Carta
       *[scissors] Forbici
    }
ready_for_the_duel = Si comincia il duello?
attack_on_my_mei = { $attacker } ({ $attack } ATK) attacca { $target } ({ $defense } DEF)!
attack_on_me = { $attacker } ({ $attack } ATK) ti attacca direttamente!
may_summon = evocare
may_play_spells =
    giocare { $count } { $count ->
        [one] magia o trappola
       *[other] magie o trappole
    }
turn_with_moves = Turno { $turn }. Scegli una carta evidenziata. Puoi ancora { $moves }.
turn_without_moves = Turno { $turn }. Non resta niente da giocare: chiudi il turno.
changed_figures = Ora { $figures }, in origine { $printed }.
about_attacking = ATK contro DEF: cade il Mei pi\xF9 debole. L\u2019attacco chiude il turno.
about_setting =
    { $castable ->
        [yes] Lanciala ora, oppure coprila
       *[no] Ora non serve, ma puoi coprirla
    } per dopo.
buffs = Potenziamenti
spells = Magie
traps = Trappole
one_name_fewer = Una copia in meno di { $name }
one_name_more = Una copia in pi\xF9 di { $name }
my_deck = Il mio mazzo
replace_your_unsaved_deck = Sostituire il mazzo non salvato?
your_changes_to_name_will = Le tue modifiche a { $name } andranno perse.
keep_both = Tienili entrambi
delete_this_deck = Eliminare questo mazzo?
name_leaves_your_saved_decks = { $name } viene tolto dai tuoi mazzi salvati.
delete_it = Eliminalo
deleted = Eliminato. Per annullare, salvalo di nuovo.
deck_builder = Crea un mazzo
choose = Scegli\u2026
deck_name = Nome del mazzo
delete = Elimina
duel_a_bot_with_it = Provalo contro un bot
this_deck = Questo mazzo
save_deck = Salva il mazzo
starter = Base
your_deck = Il tuo mazzo
build_a_deck = Crea un mazzo
the_duel = Il duello
hand_of = La mano di { $name }
back = Indietro
pick_a_target = { $verb }: scegli una carta verde.
a_card_in_your_graveyard = Una carta del tuo cimitero
notices = Avvisi
the_list_is_read = La lista \xE8 stata letta.
no_card_in_that_list = Nessuna carta della lista \xE8 leggibile, quindi il mazzo resta com\u2019era.
or_paste_a_list = Oppure incolla una lista
read_the_list = Leggi la lista
a_face_down_card = Una carta coperta
cards_in_hand = Mano { $hand_size }
cards_in_deck = Mazzo { $deck_size }
life = vita
cards_in_graveyard = Cimitero { $length }
graveyard_of = Il cimitero di { $name }
the_face_down_card = la carta coperta
summon = Evoca
set_face_down = Metti coperta
cast = Lancia
activate = Attiva
attack_directly = Attacco diretto
attack = Attacca
end_turn = Chiudi il turno
let_the_battle_happen = Lascia combattere
it_was_saved_on_another = \xC8 stato salvato su un altro dispositivo dopo che l\u2019hai aperto qui.
this_deck_has_changed = Questo mazzo \xE8 cambiato
replace_that_version = Sostituisci quella versione
throw_first = Porta a 0 la vita di chi hai di fronte. Prima sasso, carta, forbici: chi vince comincia.
pick_a_marked_face_down = Per rispondere, scegli una carta coperta evidenziata.
no_face_down_card = Nessuna tua carta coperta pu\xF2 rispondere.
summon_first = Tocca a te. Scegli dalla mano un Mei da evocare: una carta con ATK e DEF.
play_buffs = giocare potenziamenti
use_a_set_card = usare una carta coperta
attack_with_a_mei = attaccare con un Mei in campo
it_goes_under_a_mei = Va sotto un tuo Mei: se \xE8 coperto non si vede.
it_is_not_your_turn = Non \xE8 il tuo turno per giocarla.
it_is_used_by_itself = Si usa da s\xE9, in battaglia.
it_has_nothing_to_act = Ora non ha nulla su cui agire.
only_a_face_down_spell = A un attacco pu\xF2 rispondere solo una magia o una trappola coperta.
nobody_attacks_in_their_first_turn = Nel primo turno non si attacca.
you_have_summoned = In questo turno hai gi\xE0 evocato.
your_three_mei_slots_are_full = Le tue tre caselle Mei sono piene.
both_your_spell_slots_are_full = Le tue due caselle magia sono piene.
you_have_played_two_spells = In questo turno hai gi\xE0 giocato due magie o trappole.
your_first_turn_allows_only = Nel primo turno puoi giocare un solo potenziamento.
each_of_your_mei = Ogni tuo Mei ha gi\xE0 un potenziamento.
it_needs_a_mei = Serve un tuo Mei in campo.
part_of_a_file =
    { $kind ->
        [line] riga
        [row] riga
        [card] carta
        [cards] carte
        [column] colonna
        [cell] cella
        [sheet] foglio
       *[header] intestazione
    }
spell_or_trap =
    { $kind ->
        [trap] trappola
       *[spell] magia
    }
continuous = continua

## Books

how_to_verify_a_book = Per non doverti fidare di nessuno, esegui { $command } sul pacchetto, che contiene il registro e tutti i suoi tavoli. Una ricevuta ti permette di dimostrare in futuro che fino a oggi nulla \xE8 stato cambiato.
in_all_you_owe_amount = In tutto devi { $amount }.
in_all_you_are_owed_amount = In tutto ti spettano { $amount }.
about_consent = Altrimenti chi tiene la cassa pu\xF2 addebitare un importo a qualsiasi membro senza chiedere. Una volta attivo, resta attivo.
invitation_to_a_book = Un invito a \xAB{ $name }\xBB
facts_of_a_book =
    Questo registro ha { $count } { $count ->
        [one] membro
       *[other] membri
    }, \xE8 in { $currency } e la cassa la tiene { $treasurer }.
what_a_book_is = Un registro \xE8 il conto delle poste di un gruppo. I membri vedono i nomi e i saldi degli altri. Puoi uscirne quando sei in pari.
wins_and_losses_differ =
    { $moreWon ->
        [yes] Le vincite superano le perdite
       *[no] Le perdite superano le vincite
    } di { $amount }. Devono essere uguali.
won_or_lost_by =
    { $name } ha { $way ->
        [won] vinto
       *[lost] perso
    }
about_a_write_off = { $from } deve a { $to } { $amount }. Un account eliminato qui non pu\xF2 n\xE9 pagare n\xE9 incassare, quindi il debito viene cancellato. Non si pu\xF2 annullare.
from_pays_to_amount = { $from } paga a { $to } { $amount }
part_to_be_confirmed = Di cui { $amount } da confermare
to_undo_line = Per stornare { $line }: { $amounts }
withdraw_or_reject_it =
    { $own ->
        [yes] Ritirala
       *[no] Respingila
    }
withdraw_or_reject_this =
    { $own ->
        [yes] Ritirare
       *[no] Respingere
    } la proposta?
the_book_is_now_called_name = Ora il registro si chiama \xAB{ $name }\xBB.
another_device_has_changed_this = Impostazioni cambiate su un altro dispositivo
replace_that_with_mine = Sostituisci con la mia modifica
this_cannot_be_undone = Non si pu\xF2 annullare.
undoes_line = Storna { $line }
the_treasurer_can_charge_any = Chi tiene la cassa pu\xF2 addebitare un importo a qualsiasi membro senza chiedere, quindi serve fiducia.
kind_of_line =
    { $kind ->
        [payment] Pagamento
        [payment-reversal] Pagamento stornato
        [reversal] Voce stornata
        [dispute] Contestazione
        [result] Partita giocata altrove
       *[adjustment] Rettifica
    }
written_off = Debito cancellato: l\u2019account \xE8 stato eliminato
round_round_of_a_table = Giro { $round } di un tavolo
reference_to_a_line = \xAB{ $title }\xBB ({ $time })
the_same_is_already_waiting = Lo stesso importo \xE8 gi\xE0 in attesa di approvazione.
the_same_was_entered_on_time = Lo stesso importo \xE8 stato registrato in data { $time }.
balances = Saldi
each_members_balance = Il saldo di ogni membro
player = Membro
won = Vinto
balance = Saldo
tag_for_you = tu
treasurer = tiene la cassa
tables = Tavoli
none_yet = Ancora nessuno.
show_earlier_tables = Mostra i tavoli precedenti
is_the_book_right = Il registro \xE8 corretto?
checking_every_line_and_every_table = Controllo di ogni voce e di ogni tavolo\u2026
book_is_sound = S\xEC, secondo la verifica del server: ogni voce rispetta le regole del registro, e ogni tavolo \xE8 stato regolare.
book_is_not_proved = Non \xE8 dimostrato: un controllo \xE8 fallito, oppure manca un tavolo.
the_checks = I controlli
download_the_bundle = Scarica il pacchetto
download_a_receipt = Scarica una ricevuta
owed = Conti
lines = Voci
add_a_game = Aggiungi
members = Membri
audit = Verifica
new_table_in_this_book = Nuovo tavolo in questo registro
this_book = Questo registro
you_are_no_longer = Non fai pi\xF9 parte di questo registro.
this_book_is_closed = Questo registro \xE8 chiuso, e non ha membri.
no_longer_a_member = Non ne fai pi\xF9 parte
closed = Chiuso
proposals_waiting_to_approve = { $proposals_waiting } da approvare
waiting_for_your_approval = In attesa della tua approvazione
older_books = Registri meno recenti
my_books = I miei registri
a_book_is_a_groups = Un registro \xE8 il conto di un gruppo. Mazzo tiene i conti e non muove denaro.
my_lines_in_all_my_books = Le mie voci in tutti i registri
open_a_book = Apri un registro
name = Nome
thursday_club = Circolo del gioved\xEC
open_book = Apri il registro
that_invite_link_does_not_work = Questo link di invito non funziona. Chiedine uno nuovo a un membro.
join_the_book = Entra nel registro
invite_link = Link di invito
this_book_needs_a_treasurer = Serve qualcuno che tenga la cassa
its_treasurer_has_deleted_their_account = Chi teneva la cassa ha eliminato il suo account. Qualsiasi membro pu\xF2 subentrare, e fino ad allora nessuno pu\xF2 entrare.
become_the_treasurer = Prendi la cassa
you_then_run_the_book = Gestirai tu il registro: impostazioni, membri e link di invito. Prima accordati con gli altri.
you_are_the_treasurer = Ora tieni tu la cassa.
make_treasurer = Affida la cassa
they_then_run_the_book = Questa persona gestir\xE0 il registro, e solo lei potr\xE0 restituirti la cassa.
name_is_the_treasurer = Ora la cassa la tiene { $name }.
remove = Rimuovi
they_lose_the_book = Questa persona perde l\u2019accesso al registro e ai suoi tavoli, e il link di invito viene sostituito. Il suo saldo resta: { $balance }.
name_is_removed = { $name } non fa pi\xF9 parte del registro.
close_this_book = Chiudi questo registro
everybody_must_be_square = Tutti i conti devono essere in pari. Esci dal registro, e nessuno potr\xE0 pi\xF9 entrarci. Ti restano le tue voci, quindi se vuoi l\u2019estratto completo scaricalo prima.
the_book_is_closed = Il registro \xE8 chiuso.
leave_this_book = Lascia questo registro
you_must_be_square = Devi essere in pari. Ti restano le tue voci, e per rientrare ti servir\xE0 un invito.
you_have_left_the_book = Hai lasciato il registro.
newcomers = Nuovi membri
the_book_is_closed_to_newcomers = Il registro non accetta nuovi membri.
anybody_who_has_the_invite = Pu\xF2 entrare chiunque abbia il link di invito.
get_a_new_link = Crea un nuovo link
any_earlier_link_stops_working = I link precedenti smettono di funzionare.
there_is_a_new_invite_link = C\u2019\xE8 un nuovo link di invito.
close_to_newcomers = Blocca i nuovi ingressi
nobody_can_join_until = Nessuno pu\xF2 entrare finch\xE9 non crei un nuovo link. Per i membri non cambia nulla.
closed_to_newcomers = Nuovi ingressi bloccati.
settings = Impostazioni
fill_in_what_name_won = Per { $name } indica la vincita o la perdita, non entrambe.
fill_in_who_won = Indica chi ha vinto e chi ha perso.
propose_this = Fare questa proposta?
propose_it = Proponila
a_game_played_elsewhere = Una partita giocata altrove
what_it_was = Che cos\u2019era
another_game = Un altro gioco
no_game = Nessun gioco: una rettifica
when = Quando
description = Descrizione
at_annas_kitchen_table = A casa di Anna
in_unit = In { $unit }
lost = Perso
propose = Proponi
counts_once_confirmed = { $what }. Conta quando { $name } lo conferma.
ask_for_this_to_be_confirmed = Chiedere la conferma?
ask = Chiedi
record_this_payment = Registrare questo pagamento?
record_it = Registralo
recorded_on_time = Registrato in data { $time }: { $what }.
write_off_this_debt = Cancellare questo debito?
write_it_off = Cancellalo
the_debt_is_written_off = Il debito \xE8 cancellato.
write_off = Cancella il debito
deleted_account = Account eliminato
to_be_confirmed = Da confermare
i_have_paid = Ho pagato
mark_as_paid = Segna come pagato
who_should_pay_whom = Chi deve pagare chi
everybody_is_square = Tutti i conti sono in pari.
record_another_amount = Registra un altro importo
paid_by = Pagato da
paid_to = Pagato a
amount_in_unit = Importo in { $unit }
note = Nota
optional = Facoltativo
record_payment = Registra il pagamento
played_on_date = Giocata in data { $date }
proposed_by = Proposta di { $name }, { $time }
you_confirm_that_you_got_cost = Confermi di aver ricevuto { $cost }
it_costs_you_cost = Ti costa { $cost }
approve_this = Approvare la proposta?
approve_it = Approvala
approved = Approvata. Manca ancora l\u2019approvazione di { $names }.
it_is_entered_in_the_book = La voce \xE8 nel registro.
it_will_not_be_entered = Non verr\xE0 registrata.
waiting_for_you = In attesa di te
waiting_for_approval = In attesa di approvazione
withdraw = Ritira
reject = Respingi
cannot_be_entered = Non si pu\xF2 registrare: riguarda un account eliminato
waits_for_names = In attesa di { $names }
approve = Approva
entered_in_another_way = Registrata in altro modo, oppure riguarda un account eliminato
withdrawn = Ritirata
rejected_by_name = Respinta da { $name }
not_entered = Non registrate
show_earlier_proposals = Mostra le proposte precedenti
always_need_consent = Richiedere sempre il consenso?
turn_it_on = Attivalo
saved = Salvato.
highest_stake_in_unit = Posta massima, in { $unit }
no_limit = Nessun limite
save = Salva
always_need_the_consent = Richiedi sempre il consenso di chi ci rimette
download_spreadsheet = Scarica il foglio di calcolo
download_csv = Scarica il CSV
statement = Estratto conto
from = Dal
until = Al
you_ask_to_undo_it = Ne chiedi lo storno.
dispute_this_line = Contestare questa voce?
dispute_it = Contestala
what_is_wrong_with_it = Che cosa non va?
no_reason_given = Nessun motivo indicato
that_will_be_owed_again = L\u2019importo torner\xE0 a essere dovuto.
reverse_this_payment = Stornare questo pagamento?
reverse_it = Stornalo
the_payment_is_reversed = Il pagamento \xE8 stornato.
reversed = Stornata
disputed = Contestata
reverse = Storna
dispute = Contesta
by_name = Voce inserita da { $name }
approved_by_names = Approvata da { $names }
show_earlier_lines = Mostra le voci precedenti
balances_at_both_ends = I saldi all\u2019inizio e alla fine del periodo
opening = Iniziale
closing = Finale
you = Tu
tag_for_a_deleted_account = account eliminato
former_member = ex membro
a_stake_is_at_most_amount = Una posta vale al massimo { $amount }.
a_stake_can_be_any_amount = Una posta pu\xF2 avere qualsiasi valore.
nobody_can_be_made = Nessuno pu\xF2 ritrovarsi un debito che non ha giocato o accettato, nemmeno per mano di chi tiene la cassa.
another_member = Un altro membro
a_payment = { $from } ha pagato a { $to } { $amount }
that_takes_effect_once_all = Ha effetto con l\u2019approvazione di ogni membro che ci rimette.
that_costs_only_you_so = Ci rimetti solo tu, quindi ha effetto subito.
proposed = Proposta inviata. In attesa di { $names }.
repeat_of_an_attempt = Se era il tuo tentativo rimasto senza risposta, ripeterlo conta una volta sola.
counts_twice = Cos\xEC verrebbe contato una seconda volta.
a_tables_forfeit = Penale di un tavolo

## My games

i_won =
    Hai vinto{ $count ->
        [one] { "" }
       *[other] { " " }a pari merito
    }
others_won =
    { $count ->
        [one] Ha
       *[other] Hanno
    } vinto { $names }
no_winner =
    { $reason ->
        [cancelled] Annullata
        [never_filled] Mai iniziata
        [completed] Pareggio
        [closed] Chiusa da chi gestisce il server
        [work_limit] Fermata al limite dei bot
       *[other] Nessun risultato
    }
count_of_stakes =
    { $figure } { $count ->
        [one] posta
       *[other] poste
    }
any = Qualsiasi
my_games = Le mie partite
filters = Filtri
game = Gioco
played_with = Giocata con
book = Registro
no_finished_game_fits = Nessuna partita conclusa corrisponde.
loading = Caricamento\u2026
download_them_all = Scaricale tutte
press_a_game_to_replay_it = Premi una partita per rivederla.
show_earlier_games = Mostra le partite precedenti

## Mediatore

call_this_card = Chiami: { $card }?
call_it = Chiama
score_heading =
    Punteggio{ $count ->
        [0] { "" }
        [one] { " " }su { $count } smazzata
       *[other] { " " }su { $count } smazzate
    }
deal = Smazzata
part_with_a_card =
    { $phase ->
        [give] Dai
       *[discard] Scarta
    }: { $card }
name_of_a_suit =
    { $suit ->
        [D] denari
        [C] coppe
        [S] spade
       *[B] bastoni
    }
discard_alone = La carta che hai chiamato era nel monte, quindi giochi contro tre. Scarta { $count } carte nel monte.
discard =
    Scarta{ $count ->
        [4] { "" }
       *[other] { " " }ancora
    } { $count } { $count ->
        [one] carta
       *[other] carte
    } nel monte. I loro punti vanno a chi fa l\u2019ultima presa.
ready_for_a_deal =
    Si { $round ->
        [0] comincia con la prima
       *[other] passa alla prossima
    } smazzata?
signal_knock = busso
signal_fly = volo
signal_stroke = liscio
name_of_a_card =
    { $rank ->
        [R] Re
        [C] Cavallo
        [F] Fante
        [A] Asso
       *[other] { $rank }
    } di { $suit }
which_deal =
    Smazzata { $deal }{ $deals ->
        [0] { "" }
       *[other] { " " }di { $deals }
    }
the_card_table = Il tavolo da gioco
takes_it = Presa
the_monte_shown = Il monte, scoperto
monte = Monte
deck = Mazzo
called = Chiamata: { $card }
from_the_monte = Dal monte
in_the_monte = Nel monte
last_trick = Ultima presa: { $name }
dealer = Mazziere
pass = Passo
partner = In coppia
giver = Cede
points_in_short = pt
show_earlier_deals = Mostra le smazzate precedenti
the_score_sheet = Il segnapunti
total = Totale
pick_a_card_in_your_hand = Scegli una carta della tua mano
signal_with_your_lead = Segnale con la carta di uscita
no_signal_to_the_others_optional = Nessun segnale (facoltativo)
hand = Mano
where_to_cut = Dove alzare
cut_at_at = Alza a { $at }
wins_or_loses_pays = vince o perde { $pays }
ready = Ci sono
high_to_low = Dall\u2019alto: 3, 2, A, R, C, F, da 7 a 4.
cut_the_deck_before_the_deal = Alza il mazzo prima che il mazziere dia le carte. Un punto vale l\u2019altro.
bid_if_you_can_take = Dichiara se puoi fare 6 degli 11 punti, o passa. I 3, i 2 e gli assi sono forti. Il monte \xE8 di 4 carte.
call_a_partner = Chiama una carta che non hai, ad esempio un 3, la pi\xF9 alta. Chi ce l\u2019ha gioca con te, in segreto.
call_a_card = Chiama una carta che non hai, ad esempio un 3, la pi\xF9 alta. Chi ce l\u2019ha te la deve dare.
give_name_one_card = Dai una carta a { $name }, in cambio di quella che hai chiamato.
you_lead = Sei di mano: gioca una carta qualsiasi. Prende la pi\xF9 alta di quel seme. { $order }
follow_suit = Rispondi al seme: gioca una carta di { $suit }. { $order }
you_have_no_suit_so = Non hai { $suit }: gioca una carta qualsiasi. Non potr\xE0 fare la presa.
not_your_turn = Non tocca a te. { $prompt }
no_card_is_played_yet = Non \xE8 ancora il momento di giocare una carta. { $prompt }
the_card_cannot_be_played = Non puoi giocare questa carta ({ $card }): hai { $suit }, e devi rispondere al seme.
a_signal_must_be_true = Un segnale deve essere vero, e \xAB{ $signal }\xBB non lo \xE8 con questa carta ({ $card }).
chiamo_pays = 5, o 12
chiamo_means = In coppia con chi ha la carta che chiami.
mediatore_pays = 22 o 24
mediatore_means = Contro tre, col monte e una carta chiamata.
solo_means = Contro tre, col monte.
solissimo_means = Contro tre. Il monte si guarda e basta.
arcisolissimo_means = Contro tre, senza vedere il monte.
knock_means = gioca la pi\xF9 alta e torna a questo seme
fly_means = non ho altre carte di questo seme
stroke_means = me ne restano una o due basse
forfeit = Penale

## Ratings

rated_games =
    { $games } { $games ->
        [one] partita classificata
       *[other] partite classificate
    }{ $provisional ->
        [yes] , provvisorio
       *[no] { "" }
    }
rating_from_games = { $rating } dopo { $games }
this_game_has_changed_no_rating = Questa partita non ha cambiato nessun rating.
ratings = Rating
about_the_question_mark = Un ? indica un rating provvisorio.
provisional = Provvisorio
games = Giochi
show_provisional_ratings = Mostra i rating provvisori
a_rating_is_provisional = Un rating \xE8 provvisorio, e ha un ?, finch\xE9 non lo confermano abbastanza partite.
nobody_has_finished_a_rated = Nessuno ha ancora concluso una partita classificata di { $game }.
nobody_has_an_established_rating = Nessuno ha ancora un rating stabile a { $game }.
show_more_players = Mostra altri nomi
my_profile = Il mio profilo
no_rated_game_yet = Ancora nessuna partita classificata.
recent_games = Partite recenti
none_that_you_can_see = Nessuna che tu possa vedere.
show_more_games = Mostra altre partite
the_rating_went_from_start = Il rating \xE8 passato da { $start } a { $rating }. L\u2019ultima partita l\u2019ha cambiato di { $change }.

## Replays

how_to_verify_a_table = Per non doverti fidare di nessuno, scarica l\u2019esportazione ed esegui { $command } sul file.
no_card_was_dealt = A questo tavolo non sono mai state date le carte, quindi non c\u2019\xE8 niente da rivedere.
round_and_deal = { $round }: smazzata { $deal }
round_without_a_deal = { $round }: senza punteggio
link_with_an_invite = Questo tavolo \xE8 privato. Il link contiene il suo invito, quindi chi ha il link vede tutto il tavolo. L\u2019indirizzo nella barra del browser non lo contiene.
link_without_an_invite = Questo tavolo \xE8 privato, quindi il link funziona solo per chi ci ha giocato e per i membri del suo registro. Chiedi a chi ha giocato un link valido per tutti.
life_points = Punti vita
stakes = Poste
title_over_the_game = { $title } nel corso della partita. L\u2019elenco qui sotto d\xE0 i valori a questa mossa.
passed = Superato:
failed = FALLITO:
checking = Controllo in corso\u2026
was_it_fair = \xC8 stata regolare?
fair = Regolare: ogni controllo \xE8 superato. Nessuna mescolata e nessuna mossa \xE8 stata cambiata.
not_proved = Non \xE8 dimostrato: un controllo \xE8 fallito.
checked_by_this_browser = Controlli di questo browser
no_webcrypto = Nessuno: i browser offrono WebCrypto solo su https o su localhost.
the_servers_audit = La verifica del server
download_the_export = Scarica l\u2019esportazione
game_replay = { $game }: replay
replay_controls = Comandi della riproduzione
first_move = Prima mossa
previous_move = Mossa precedente
pause = Pausa
play = Avvia
next_move = Mossa successiva
last_move = Ultima mossa
move_step_of_length = Mossa { $step } di { $length }
round = Giro
seen_by = Vista di
all_hands = Tutte le mani
share = Condividi
link_to_this_move = Link a questa mossa
event_version_does_not_match = L\u2019evento { $version } non corrisponde al suo hash.
the_hash_chain_of_length = La catena di hash dei { $length } eventi \xE8 integra.
seed_is_wrong = Il seme casuale del giro { $round } non riconduce all\u2019impegno iniziale.
every_seed_leads_back = Ogni seme casuale riconduce all\u2019impegno preso prima che qualcuno si sedesse.

## Card sets

faults_in_a_sheet =
    { $file } ha { $count } { $count ->
        [one] errore
       *[other] errori
    } da correggere{ $more ->
        [yes] , di cui sono mostrati i primi
       *[no] { "" }
    }.
sheet_without_faults =
    { $count } { $count ->
        [one] carta
       *[other] carte
    }, senza errori{ $notes ->
        [yes] , ma leggi le note qui sotto
       *[no] { "" }
    }.
file_not_text = Il file { $why }.
every_card_has_both = Ogni carta li ha entrambi. Il tipo \xE8 mei, buff, spell o trap.
for_a_mei = Per un Mei. Un potenziamento alza uno dei due.
for_a_spell_or_trap = Per una magia o una trappola. Al massimo uno pu\xF2 richiedere un bersaglio.
yes_for_a_spell = Yes, per una magia che resta in gioco. Ha solo aura e upkeep.
a_ready_made_deck = Un mazzo pronto, da 36 a 55 carte, con le copie di ogni carta.
life_points_and_cards = Punti vita e carte.
a_meis_attack_and_defense = Attacco e difesa di un Mei, per questo turno. Oppure: opponent.
an_opposing_card = Una carta avversaria. Oppure: buff, spell.
a_mei_goes_back = Un Mei torna in mano. Oppure: own.
from_your_graveyard_a_mei = Dal tuo cimitero, un Mei in campo o una carta in mano.
ends_the_attack_on_you = Annulla l\u2019attacco contro di te.
changes_every_mei_of_that_side = Modifica ogni Mei di quel lato.
as_each_of_your_turns_starts = All\u2019inizio di ogni tuo turno. Oppure: damage.
how_to_write_a_card = Come si scrive una carta
columns = Colonne
rows_above_the_header = Le righe sopra l\u2019intestazione possono dare name e max_copies del set. Una riga o una colonna che inizia con # \xE8 un commento.
effects = Effetti
nothing_is_saved_yet = Non \xE8 stato ancora salvato nulla.
duel_a_friend = Sfida gli amici
duel_a_bot = Sfida un bot
download = Scarica
link_to_share = Link da condividere
that_file_is_over_1_mb = Il file supera 1 MB. Togli le immagini, oppure salvalo come CSV.
untitled = Senza titolo
the_set_is_saved = Il set \xE8 salvato.
name_leaves_your_list = { $name } viene tolto dal tuo elenco. Il suo link, e i mazzi e le partite che lo usano, continuano a funzionare.
remove_this_set = Rimuovere questo set?
remove_it = Rimuovilo
removed = Rimosso.
design_a_card_set = Crea un set di carte
write_one_card_on_each = Scrivi una carta per ogni riga di un foglio di calcolo. Vedrai come vengono prima di salvare.
download_a_template = Scarica un modello
download_the_starter_set = Scarica il set base
your_sheet = Il tuo foglio
my_sets = I miei set
remove_name = Rimuovi { $name }
choose_it_again_or_another = Sceglilo di nuovo, o scegline un altro
save_this_set = Salva questo set

## Joining a server

this_server_is_private = Questo server \xE8 privato
about_a_private_server = Solo i suoi membri vedono chi gioca e le partite. Per entrare serve un invito di chi gestisce il server.
you_are_invited = Hai un invito
about_an_invitation = Scegli il nome che vedranno le altre persone. L\u2019invito vale una volta sola.
join_this_server = Entra
invited_while_signed_in = Questo browser \xE8 gi\xE0 connesso come { $name }. Un invito serve a creare un nuovo account.
keep_this_account = Tieni questo account
sign_out_and_join = Esci e crea un nuovo account
that_is_no_invitation = { refused_registration_closed }
refused_name_reserved = Questo nome potrebbe passare per uno del server. Scegline un altro.
refused_invitation_spent = Questo invito \xE8 gi\xE0 stato usato, oppure \xE8 scaduto. Se l\u2019hai usato tu, accedi. Altrimenti chiedine uno nuovo a chi gestisce il server.

## Blocks, reports and what the operator did

block = Blocca
unblock = Sblocca
report = Segnala
block_or_report = Blocca o segnala una persona
block_name = Bloccare { $name }?
about_blocking = I suoi inviti non ti arriveranno pi\xF9, nemmeno quelli gi\xE0 inviati, e la ricerca di partite non vi abbiner\xE0. Non riceve alcun avviso. Puoi annullare il blocco nella pagina Account.
you_have_blocked_name = Hai bloccato { $name }.
you_have_unblocked_name = Hai sbloccato { $name }.
blocked_players = Persone bloccate
you_have_blocked_nobody = Non hai bloccato nessun account.
report_name = Segnala { $name }
about_reporting =
    Chi gestisce il server legge la segnalazione, con il tuo nome{ $atTable ->
        [yes] {" "}e un link a questo tavolo
       *[no] {""}
    }. La persona segnalata non la vede.
what_happened = Che cosa \xE8 successo
send_the_report = Invia la segnalazione
the_report_is_sent = La segnalazione \xE8 stata inviata.
this_cannot_be_blank = Scrivi qualcosa qui.
you_are_suspended = Chi gestisce il server ha sospeso il tuo account: \xAB{ $reason }\xBB
what_a_suspended_player_can_do = Non puoi giocare, ma puoi ancora vedere le tue partite e saldare i tuoi registri.
your_name_is_locked = Chi gestisce il server ha cancellato e bloccato il tuo nome, quindi non puoi sceglierne un altro.
what_the_operator_did = Interventi di chi gestisce il server
see_the_table = Vedi il tavolo
show_more = Mostra altro
an_act_of_the_operator =
    { $action ->
        [suspend] Account sospeso
        [lift_suspension] Sospensione revocata
        [lock_name] Nome bloccato
        [unlock_name] Nome sbloccato
        [erase_name] Nome cancellato
        [issue_token] Nuovo token rilasciato
        [end_token] Token revocato
        [end_all_tokens] Tutti i token revocati
        [purge] Dati eliminati
        [void_round] Giro annullato
        [close_table] Tavolo chiuso
        [hide_table] Tavolo nascosto
        [show_table] Tavolo di nuovo visibile
        [unrate_table] Tavolo tolto dalle classifiche
        [erase_table_name] Nome del tavolo cancellato
        [retry_audit] Verifica ripetuta
        [dismiss_audit] Verifica fallita scartata
        [hand_over_book] Cassa di un registro passata
        [create_application] Applicazione aggiunta
        [rotate_application_key] Chiave dell\u2019applicazione sostituita
        [suspend_application] Applicazione sospesa
        [resume_application] Sospensione dell\u2019applicazione revocata
        [change_redirects] Indirizzi di ritorno cambiati
        [create_invitation] Invito creato
        [withdraw_invitation] Invito ritirato
        [resolve_report] Segnalazione risolta
        [dismiss_report] Segnalazione respinta
        [reopen_report] Segnalazione riaperta
        [retry_job] Lavoro ripetuto
        [dismiss_job] Lavoro fallito scartato
        [rotate_signing_key] Chiave di firma sostituita
       *[other] { $action }
    }
storage = Spazio
size_of_most = { $size } su { $most }
added_today = Aggiunto oggi
card_sets = Set di carte
about_my_storage = Oltre una quota non puoi iniziare nulla di nuovo, ma le tue partite finiscono e i tuoi registri si possono saldare.
slowed_past_the_quota = Hai superato la tua quota di spazio, quindi il server accetta le tue modifiche lentamente. Riprova tra { $minutes } min.
too_often = L\u2019hai fatto tutte le volte che il server permette per ora. Riprova tra { $minutes } min.
how_a_table_ended =
    { $reason ->
        [closed] Chiuso da chi gestisce il server
        [work_limit] Fermato al limite dei bot
       *[other] Concluso
    }
hidden = Nascosto
this_table_is_hidden = Chi gestisce il server ha nascosto questo tavolo alle persone estranee.
taken_out_of_the_ratings = Chi gestisce il server ha tolto questa partita dalle classifiche, e le sue variazioni sono state annullate.
games_taken_out_of_a_rating =
    Chi gestisce il server ha tolto { $count ->
        [one] una partita
       *[other] { $count } partite
    } dalle classifiche. Nel grafico ogni rettifica \xE8 un passo.
`};function we(e){let t=new Set;return{get:()=>e,set(o){e=o;for(let r of t)r(o)},use(){let[,o]=C(e);return D(()=>(t.add(o),o(e),()=>{t.delete(o)}),[]),e}}}var Ii=[];function Z(e,t,{personal:o=!0,storage:r="localStorage"}={}){let s=we(t),i=null;function _(){return Mi(()=>{let c=window[r].getItem(e);c!==i&&(i=c,s.set(JSON.parse(c??"null")??t))}),s.get()}function l(c){Mi(()=>{c===t?window[r].removeItem(e):window[r].setItem(e,JSON.stringify(c)),i=window[r].getItem(e)}),s.set(c)}for(let c of["storage","pageshow"])addEventListener(c,_);return o&&Ii.push(()=>l(t)),_(),{get:_,set:l,use:s.use}}function jt(){for(let e of Ii)e()}function Mi(e){try{e()}catch{}}var _r=Z("mazzo.language","",{personal:!1}),Ni=e=>[e,e.split("-")[0]??""].find(t=>Object.hasOwn(mo,t)),$e=[_r.get(),...navigator.languages].map(Ni).find(Boolean)??"en",at=_r.get()&&Ni(navigator.language)!==$e?$e:navigator.language;function Li(e){let t=new wn(e,{useIsolating:!1});return t.addResource(new kn(mo[e]??"")),t}var Oi=Li($e),zi=()=>Object.keys(mo).map(e=>[e,String(Li(e).getMessage("language_name")?.value)]);function Fi(e){_r.set(e),location.reload()}function fu(e){return typeof e=="number"?new fe(e,{useGrouping:!1}):typeof e=="boolean"?e?"yes":"no":e??""}function po(e,t={}){let o=Oi.getMessage(e)?.value,r=Object.entries(t).map(([s,i])=>[s,fu(i)]);return o?Oi.formatPattern(o,Object.fromEntries(r)):void 0}var a=(e,...[t])=>po(e,t)??e;function Q(e,t){let o=Object.fromEntries(Object.keys(t).map(r=>[r,`\0${r}\0`]));return(po(e,o)??e).split("\0").map((r,s)=>s%2?t[r]:r)}var gt=e=>new Intl.ListFormat($e).format(e);var Di=3600*1e3,Tn=Z("mazzo.unanswered",{}),cr=new Set,ur=e=>Array.from(e,t=>t.toString(16).padStart(2,"0")).join("");function rt(e){let t=Object.fromEntries(Object.entries(Tn.get()).filter(([,{at:r}])=>Date.now()<r+Di)),o=t[e]?.value??ur(crypto.getRandomValues(new Uint8Array(16)));return Tn.set({...t,[e]:{value:o,at:Date.now()}}),cr.add(e),o}var qi=e=>Object.entries(Tn.get()).some(([t,{at:o}])=>t.includes(e)&&Date.now()<o+Di);function dr(e){let t=Object.entries(Tn.get()),o=t.filter(([r])=>!(e&&cr.has(r)));o.length<t.length&&Tn.set(Object.fromEntries(o)),cr.clear()}var yu=/^\(erased\)/,gu=/^bot-(\w+)-(\d+)$/,Ui=e=>e.replace(yu,a("erased_name"));function Sn(e){if(!e||typeof e!="object")return e;let t=e,[,o,r]=String(t.player).match(gu)??[];if(t.display_name){let i=o&&a("house_bot",{kind:o,number:r});t.display_name=i?t.display_name.replace(t.name??"",i):Ui(t.display_name)}let s=t.display_names??{};for(let[i,_]of Object.entries(s))s[i]=Ui(_);for(let[i,_]of Object.entries(e))i!=="events"&&Sn(_);return e}var st=class extends Error{constructor(o){let r=Object.keys(o.errors??{})[0]?.split(".")[0],s=[o.reason,`field_${r}`,o.code].map(i=>po(`refused_${i}`));super(s.find(Boolean)??o.detail);this.problem=o}problem};function ho(e){throw e instanceof ot?new st(e.problem):e}function vu({problem:e,retryAfterMs:t}){if(e?.code!=="rate_limited")return;let o=Math.ceil(t/6e4);if(e.reason==="over_quota")return a("slowed_past_the_quota",{minutes:o});if(o>1)return a("too_often",{minutes:o})}function mr(e,t){let o=t?.code==="rate_limited"?a("there_were_too_many_requests"):a("the_server_did_not_answer_sentence"),r=a("that_may_or_may_not"),s=e.method==="GET"?a("try_again_in_a_moment"):r,i=new ie(t?.code??"no_answer",(t&&vu(t))??`${o} ${s}`);return Object.assign(i,{retryAfterMs:t?.retryAfterMs??0})}var K=(e,...t)=>e instanceof st&&t.includes(e.problem.code),J=(...e)=>t=>{if(!K(t,...e))throw t};var T=Z("mazzo.me",null);var bu=8e3,wu=18e4,ku=2e4,Ht=e=>new Promise(t=>setTimeout(t,e));async function Tu(e){let t=new Uint8Array(await e.clone().arrayBuffer());return t.length<4096?new TextDecoder("latin1").decode(t):String(t.reduce((o,r)=>(o*257+r)%0xfffffffffef,t.length))}var pr=class extends Ct{async send(t,o){let r=T.get();t.method==="POST"&&!t.headers.has("Idempotency-Key")&&t.headers.set("Idempotency-Key",rt(`${t.url} ${await Tu(t)}`));let s=await super.send(t,o).catch(i=>{throw i instanceof ie?mr(t,i):i});if(r&&T.get()?.id!==r.id)throw new Error(a("you_have_signed_out"));if(s.status>=500)throw mr(t);return s}},vt=new pr(".",()=>T.get()?.token,{patienceMs:ku,timeoutMs:bu,lang:$e}),y=vt.raw,it=e=>vt.send(e,{timeoutMs:wu});async function g(e){let{data:t,error:o,response:r}=await e;if(r.ok)return Sn(t);let s=o;throw s?.code?new st(s):new Error(a("the_server_could_not_do_that"))}var Oe=(e,t)=>({path:{table:e},header:t?{Invite:t}:{}});async function Ee(e,t){let o=await it(new Request(e,{headers:t?{Invite:t}:{}}));if(!o.ok)throw new st(await o.json());let r=document.createElement("a");return r.href=URL.createObjectURL(await o.blob()),r.download=o.headers.get("Content-Disposition")?.match(/"(.+)"/)?.[1]??`mazzo-${e.split("/").pop()}.json`,r.click(),setTimeout(()=>URL.revokeObjectURL(r.href),6e4),a("downloaded")}async function $n(e,t=1/0){let{items:o,next:r}=await e();for(;r&&t>1;t--){let s=await e(r);[o,r]=[[...o,...s.items],s.next]}return{items:o,next:r}}var Ne=async e=>(await $n(e)).items;var Su=Symbol.for("pv"),$u=0;function n(e,t,o,r,s,i){t||(t={});var _,l,c=t;if("ref"in c&&typeof e!="function")for(l in c={},t)l=="ref"?_=t[l]:c[l]=t[l];var p={type:e,props:c,key:o,ref:_,__k:null,__:null,__b:0,__e:null,__c:null,constructor:Su,__v:--$u,__i:-1,__u:0};return(s||i)&&(p.__source=s,p.__self=i),V.vnode&&V.vnode(p),p}function A(e=""){let t=e.replace(/[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]/g,"");return/[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u.test(t)?`\u2068${t}\u2069`:t}function fo({of:e}){let[,t,o]=e.match(/^(.*?)( #[\w-]{4,24})?$/s)??[];return n("span",{class:"name",title:e,children:[n("bdi",{children:t}),o&&n("span",{children:o})]})}var He=4e3,hr=["play","money","account"],Eu={items:[],next:null,has_recovery_code:!1,has_passkey:!1},Le=async()=>await g(y.GET("/v1/players/me/tokens")).catch(J("insufficient_scope"))??Eu,Vt=e=>g(y.DELETE("/v1/players/me/tokens/{token}",{params:{path:{token:e}}})).catch(J("not_found","unauthenticated")),xe=e=>e?.scopes.length===hr.length&&!e.expires_at,Ve=e=>e?.items.find(({current:t})=>t);function bt({name:e}){return e==="First token"?a("the_first_device"):e==="Unnamed token"?a("unnamed_token"):A(e)}var U=({error:e})=>e?n("p",{class:"trouble",role:"alert",children:e.message}):null,oe=({error:e})=>e?n("section",{class:"panel narrow",children:[n(F,{children:a("that_did_not_work")}),n(U,{error:e}),n("a",{href:"#/",children:a("back_to_the_lobby")})]}):n("p",{role:"status",children:a("loading")});function F({children:e,tab:t}){return D(()=>{document.title=`${t??e} \xB7 Mazzo`},[e,t]),n("h1",{children:e})}var M=({label:e,children:t})=>n("label",{class:"field",children:[n("span",{children:e}),t]});function ke({label:e,text:t}){let o=de(null),[r,s]=C("");function i(){o.current?.select(),navigator.clipboard?.writeText(t).then(()=>s(t),()=>{})}return n("div",{class:"row end",children:[n(M,{label:e,children:n("input",{ref:o,readOnly:!0,value:t})}),n("button",{type:"button",onClick:i,children:r===t?a("copied"):a("copy")})]})}function Kt({label:e,title:t,children:o}){let r=de(null),s=si();return n(b,{children:[n("button",{type:"button",class:"quiet",onClick:()=>r.current?.showModal(),children:e}),n("dialog",{ref:r,class:"panel","aria-labelledby":s,children:[n("form",{method:"dialog",class:"row spread",children:[n("h2",{id:s,children:t??e}),n("button",{type:"submit",children:a("close")})]}),o]})]})}var ze=({label:e,children:t})=>n("section",{class:"scrolling","aria-label":e,tabIndex:0,children:t}),yo=()=>n("a",{class:"button quiet back-link",href:"#/","aria-label":a("back_to_the_lobby"),children:"\u2039"}),X=({more:e,children:t})=>e?n("button",{type:"button",onClick:e,children:t}):null,Ke=e=>e>0?`+${e}`:String(e).replace("-","\u2212"),{timeZone:At}=Intl.DateTimeFormat().resolvedOptions(),xt=e=>new Date(e).toLocaleDateString(at,{dateStyle:"medium",timeZone:e.includes("T")?void 0:"UTC"}),ae=e=>new Date(e).toLocaleString(at,{dateStyle:"medium",timeStyle:"short"});var Cu=8e3,Bi="answers",Fe=we(null),En=we(null);async function $(e){if(Fe.get()?.kind!=="busy"){Fe.set({kind:"busy",text:a("working")});try{let t=await e();dr(!0),Fe.set(typeof t=="string"?{kind:"done",text:t}:null)}catch(t){dr(!(t instanceof ie)),Fe.set({kind:"failed",text:t.message})}}}function go(e){Fe.get()?.kind!=="busy"&&Fe.set({kind:"failed",text:e})}var j=e=>t=>{t.preventDefault();let o=t.currentTarget,r=new FormData(o,t.submitter);$(()=>e(s=>String(r.get(s)??"").trim(),o))},N=(e,t,...o)=>new Promise(r=>En.set({title:e,text:t,answers:o,answer:r})).finally(()=>En.set(null));async function Au(e,t,o,r){let s=r.map(({value:l=""})=>l),i=r.map(({label:l,maxLength:c,value:p="",required:u,rows:h},m)=>{let f={form:Bi,dir:"auto",maxLength:c,required:u,defaultValue:p,onInput:({currentTarget:w})=>{s[m]=w.value,w.setCustomValidity(u&&!w.value.trim()?a("this_cannot_be_blank"):"")}};return n(M,{label:l,children:h?n("textarea",{rows:h,...f}):n("input",{...f})},l)});return await N(e,n(b,{children:[typeof t=="string"?n("p",{children:t}):t,i]}),o)?s.map(l=>l.trim()):void 0}var Yt=async(e,t,o,r)=>(await Au(e,t,o,[r]))?.[0];function lt(){Fe.get()?.kind!=="busy"&&Fe.set(null)}addEventListener("hashchange",()=>{En.get()?.answer(""),Fe.get()?.kind==="failed"&&lt()});function fr(){let[e,t]=[Fe.use(),En.use()];return!e||t?null:n("div",{class:`notice row spread ${e.kind}`,children:[n("p",{role:e.kind==="failed"?"alert":"status",children:e.text}),e.kind!=="busy"&&n("button",{type:"button",class:"quiet","aria-label":a("dismiss"),onClick:lt,children:"\xD7"})]},e.kind)}function Gi(){let[e,t]=[Fe.use(),En.use()],o=t?null:e;return D(()=>{document.body.classList.toggle("busy",o?.kind==="busy");let r=o?.kind==="done"?setTimeout(lt,Cu):0;return()=>clearTimeout(r)},[o]),n("aside",{"aria-label":a("how_it_went"),"aria-live":"polite",children:[n(fr,{}),t&&n(xu,{...t},t)]})}function xu({title:e,text:t,answers:o,answer:r}){let s=de(null);return D(()=>s.current?.showModal(),[]),n("dialog",{ref:s,class:"panel","aria-label":e,onClose:()=>r(s.current?.returnValue??""),children:[n("h2",{children:e}),typeof t=="string"?n("p",{children:t}):t,n("form",{id:Bi,method:"dialog",class:"row",children:[n("button",{type:"button",onClick:()=>s.current?.close(""),children:o.length?a("cancel"):a("done")}),o.map(i=>n("button",{type:"submit",value:i,class:"primary",children:i},i))]})]})}var Pu=5e3,Wi=new Map;function ji(){history.state||history.replaceState(Math.random(),"");let e=Wi.get(history.state)??{values:new Map};return Wi.set(history.state,e),e}var Cn=ji();history.scrollRestoration="manual";addEventListener("hashchange",()=>{Cn.scrolled=scrollY,Cn=ji()});function An(e,t){let[o,r]=C(Cn.values.get(e)??t);return Cn.values.set(e,o),[o,r]}function Hi(e){D(()=>{let[t,o]=[Cn.scrolled??0,new AbortController],r=new ResizeObserver(()=>scrollTo(0,t));scrollTo(0,t),t&&r.observe(document.body),o.signal.addEventListener("abort",()=>r.disconnect());let s=o.signal;for(let i of["wheel","pointerdown","keydown"])addEventListener(i,()=>o.abort(),{signal:s});return setTimeout(()=>o.abort(),Pu),()=>o.abort()},[e])}function P(e,t,o){let[r,s]=C({}),[i,_]=C(0),l=()=>_(c=>c+1);return D(()=>{let c=!0,p=0;return e().then(u=>c&&s({value:u}),u=>c&&s(h=>({...h,error:u}))).then(()=>{c&&o&&(p=setTimeout(l,o))}),()=>{c=!1,clearTimeout(p)}},[...t,i]),{...r,reload:l}}function Pe(e,t,o,r){let[s,i]=An(e,1),{value:_,error:l}=P(()=>$n(t,s),[...o,s],r);return{items:_?.items,more:_?.next?()=>i(s+1):void 0,error:l}}var xn=we(0),Ru=()=>Ne(e=>g(y.GET("/v1/players/me/blocks",{params:{query:{cursor:e}}}))),vo=e=>P(async()=>T.get()?Ru():[],[xn.use()],e);async function Vi(e,t){if(await N(a("block_name",{name:t}),a("about_blocking"),a("block")))return await g(y.PUT("/v1/players/me/blocks/{player}",{params:{path:{player:e}}})),xn.set(xn.get()+1),a("you_have_blocked_name",{name:t})}async function Ki(e,t){return await g(y.DELETE("/v1/players/me/blocks/{player}",{params:{path:{player:e}}})),xn.set(xn.get()+1),a("you_have_unblocked_name",{name:t})}var Pn=Z("mazzo.invites",{invites:{}},{storage:"sessionStorage"});function yr(){let[{player:e,invites:t},o]=[Pn.get(),T.get()?.id];return e!==o&&Object.keys(t).length&&Pn.set({player:o,invites:e?{}:t}),Pn.get().invites}var bo=(e,t)=>Pn.set({player:T.get()?.id,invites:{...yr(),[e]:t}});function Yi(e){return Pn.use(),Object.hasOwn(yr(),e)?yr()[e]:void 0}var gr=location.hash;function Zi(){gr=location.hash;let[e="",t]=location.hash.slice(2).split("?"),[o="",r=""]=e.split("/"),s=new URLSearchParams(t),i=s.get("invite");return i&&(bo(r,i),s.delete("invite"),Ye(e,Object.fromEntries(s))),{page:o,id:r,query:s}}var Qi=we(Zi());addEventListener("hashchange",()=>Qi.set(Zi()));var wo=Qi.use;function Ye(...e){location.hash===gr&&(history.replaceState(history.state,"",L(...e)),gr=location.hash)}function L(e,t={}){let o=Object.entries(t).flatMap(([r,s])=>s==null?[]:[[r,String(s)]]);return`#/${e}${o.length?`?${new URLSearchParams(o)}`:""}`}var ee=(...e)=>location.assign(L(...e)),Ze=(...e)=>new URL(L(...e),location.href).href;var ko={between:"",reason:""};async function Ji(e,t,o,r){let s=`${T.get()?.id} ${e}`,i=ko.between===s?ko.reason:"",_={label:a("what_happened"),maxLength:1e3,rows:4,required:!0,value:i},l=a("about_reporting",{atTable:!!o}),c=await Yt(a("report_name",{name:t}),l,a("send_the_report"),_);if(c)return ko={between:s,reason:c},await g(y.POST("/v1/reports",{headers:r?{Invite:r}:{},body:{player:e,reason:c,table:o}})),ko={between:"",reason:""},a("the_report_is_sent")}var vr=({player:e,name:t,blocked:o})=>{let r=o?a("unblock"):a("block");return n("button",{type:"button",class:"quiet","aria-label":`${r}: ${t}`,onClick:()=>$(()=>(o?Ki:Vi)(e,t)),children:r})},Xi=({table:e,invite:t,...o})=>n(b,{children:[n(vr,{...o}),n("button",{type:"button",class:"quiet","aria-label":`${a("report")}: ${o.name}`,onClick:()=>$(()=>Ji(o.player,o.name,e,t)),children:a("report")})]});function br(e){let[t,o]=[T.use(),vo().value];return!t||t.id===e.player?null:n(Xi,{...e,blocked:o?.some(({id:r})=>r===e.player)})}function el({creator:e,invited:t}){let o=t.find(({player:r})=>r===T.get()?.id);if(o&&e!==o.player&&e!=="matchmaker")return{player:e,name:A(o.invited_by)}}function tl({table:e}){let t=el(e);return n("div",{class:"row",children:t&&n(Xi,{...t,table:e.id})})}function wr({table:e,invite:t}){let o=T.use(),[r,s]=C(!1),i=[...e.replaced,...e.seats].flatMap(c=>c&&!c.player.startsWith("bot-")?[{player:c.player,name:c.display_name}]:[]),_=[el(e)??[],i].flat(),l=[...new Map(_.map(c=>[c.player,c])).values()].filter(({player:c})=>c!==o?.id);return!o||!l.length?null:n("details",{class:"panel",onToggle:c=>s(c.currentTarget.open),children:[n("summary",{children:a("block_or_report")}),r&&n("ul",{class:"list later",children:l.map(c=>n("li",{children:[n("strong",{children:n("a",{href:L(`players/${c.player}`),children:c.name})}),n("div",{class:"row",children:n(br,{...c,table:e.id,invite:t})})]},c.player))})]})}function nl(){let{value:e,error:t}=vo(He);return n("section",{class:"panel",children:[n("h2",{children:a("blocked_players")}),n(U,{error:t}),e?.length===0&&n("p",{class:"soft",children:a("you_have_blocked_nobody")}),n("ul",{class:"list blocks",children:e?.map(({id:o,display_name:r})=>n("li",{class:"row spread",children:[n("strong",{children:r}),n(vr,{player:o,name:r,blocked:!0})]},o))})]})}var Mu=({action:e})=>/_(round|table|table_name|audit)$/.test(e),Iu=({at:e,action:t,reason:o,children:r})=>n("li",{children:[n("div",{children:[n("strong",{children:a("an_act_of_the_operator",{action:t})})," ",r]}),o&&n("div",{children:a("quoted",{text:A(o)})}),n("small",{children:ae(e)})]});function ol(){let e=r=>g(y.GET("/v1/players/me/history",{params:{query:{cursor:r}}})),{items:t,more:o}=Pe("history",e,[],He);return t?.length?n("section",{class:"panel typed",children:[n("h2",{children:a("what_the_operator_did")}),n("ul",{class:"list history",children:t.map(r=>n(Iu,{...r,children:Mu(r)&&n("a",{href:L(`tables/${r.subject}`),children:a("see_the_table")})},r.id))}),n(X,{more:o,children:a("show_more")})]}):null}var al=["B","KiB","MiB","GiB","TiB"];function Zt(e){let t=Math.min(Math.floor(Math.log2(Math.max(e,1))/10),al.length-1);return`${(e/1024**t).toLocaleString(at,{maximumFractionDigits:1})}\xA0${al[t]}`}var kr=(e,t)=>t===null?Zt(e):a("size_of_most",{size:Zt(e),most:Zt(t)}),Ou=({label:e,bytes:t,most:o})=>o?n("meter",{"aria-label":e,value:t,max:o,high:.8*o,optimum:0}):null,Nu=({rows:e})=>n("dl",{class:"facts",children:e.map(([t,o])=>n("div",{children:[n("dt",{children:t}),n("dd",{children:o})]},t))}),Lu=({of:e})=>n(b,{children:[n(Ou,{label:a("storage"),bytes:e.bytes,most:e.quota}),n(Nu,{rows:[[a("total"),kr(e.bytes,e.quota)],[a("added_today"),kr(e.today,e.daily_quota)],[a("tables"),Zt(e.tables)],[a("books"),Zt(e.books)],[a("card_sets"),kr(e.card_sets,e.card_sets_quota)],[a("account"),Zt(e.account)]]})]});function rl(){let{value:e,error:t}=P(()=>g(y.GET("/v1/players/me/storage")),[]);return n("section",{class:"panel",children:[n("h2",{children:a("storage")}),n(U,{error:t}),e&&n(Lu,{of:e}),!!e?.quota&&n("p",{class:"soft",children:a("about_my_storage")})]})}var Tr=we(void 0);function sl(e){JSON.stringify(e)!==JSON.stringify(Tr.get())&&Tr.set(e)}function To(){let[e,t]=[T.use(),Tr.use()];return t?.id===e?.id?t:void 0}var Pt=(e=>(e[e.Border=-1]="Border",e[e.Data=0]="Data",e[e.Function=1]="Function",e[e.Position=2]="Position",e[e.Timing=3]="Timing",e[e.Alignment=4]="Alignment",e))(Pt||{}),zu=[0,1],ll=[1,0],_l=[2,3],cl=[3,2],Fu={L:zu,M:ll,Q:_l,H:cl},Du=/^\d*$/,qu=/^[A-Z0-9 $%*+./:-]*$/,Sr="0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ $%*+-./:",Ar=1,xr=40,il=3,Uu=3,So=40,Bu=10,ul=[[-1,7,10,15,20,26,18,20,24,30,18,20,24,26,30,22,24,28,30,28,28,28,28,30,30,26,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,10,16,26,18,24,16,18,22,22,26,30,22,22,24,24,28,28,26,26,26,26,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28],[-1,13,22,18,26,18,24,18,22,20,24,28,26,24,20,30,24,28,28,26,30,28,30,30,30,30,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,17,28,22,16,22,28,26,26,24,28,24,28,22,24,24,30,28,28,26,28,30,24,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30]],dl=[[-1,1,1,1,1,1,2,2,2,2,4,4,4,4,4,6,6,6,6,7,8,8,9,9,10,12,12,12,13,14,15,16,17,18,19,19,20,21,22,24,25],[-1,1,1,1,2,2,4,4,4,5,5,5,8,9,9,10,10,11,13,14,16,17,17,18,20,21,23,25,26,28,29,31,33,35,37,38,40,43,45,47,49],[-1,1,1,2,2,4,4,6,6,8,8,8,10,12,16,12,17,16,18,21,20,23,23,25,27,29,34,34,35,38,40,43,45,48,51,53,56,59,62,65,68],[-1,1,1,2,4,4,4,5,6,8,8,11,11,16,16,18,16,19,21,25,25,25,34,30,32,35,37,40,42,45,48,51,54,57,60,63,66,70,74,77,81]],$r=class{constructor(t,o,r,s){if(this.version=t,this.ecc=o,t<Ar||t>xr)throw new RangeError("Version value out of range");if(s<-1||s>7)throw new RangeError("Mask value out of range");this.size=t*4+17;let i=Array.from({length:this.size}).fill(!1);for(let l=0;l<this.size;l++)this.modules.push(i.slice()),this.types.push(i.map(()=>0));this.drawFunctionPatterns();let _=this.addEccAndInterleave(r);if(this.drawCodewords(_),s===-1){let l=1e9;for(let c=0;c<8;c++){this.applyMask(c),this.drawFormatBits(c);let p=this.getPenaltyScore();p<l&&(s=c,l=p),this.applyMask(c)}}this.mask=s,this.applyMask(s),this.drawFormatBits(s)}size;mask;modules=[];types=[];getModule(t,o){return t>=0&&t<this.size&&o>=0&&o<this.size&&this.modules[o][t]}drawFunctionPatterns(){for(let r=0;r<this.size;r++)this.setFunctionModule(6,r,r%2===0,Pt.Timing),this.setFunctionModule(r,6,r%2===0,Pt.Timing);this.drawFinderPattern(3,3),this.drawFinderPattern(this.size-4,3),this.drawFinderPattern(3,this.size-4);let t=this.getAlignmentPatternPositions(),o=t.length;for(let r=0;r<o;r++)for(let s=0;s<o;s++)r===0&&s===0||r===0&&s===o-1||r===o-1&&s===0||this.drawAlignmentPattern(t[r],t[s]);this.drawFormatBits(0),this.drawVersion()}drawFormatBits(t){let o=this.ecc[1]<<3|t,r=o;for(let i=0;i<10;i++)r=r<<1^(r>>>9)*1335;let s=(o<<10|r)^21522;for(let i=0;i<=5;i++)this.setFunctionModule(8,i,_t(s,i));this.setFunctionModule(8,7,_t(s,6)),this.setFunctionModule(8,8,_t(s,7)),this.setFunctionModule(7,8,_t(s,8));for(let i=9;i<15;i++)this.setFunctionModule(14-i,8,_t(s,i));for(let i=0;i<8;i++)this.setFunctionModule(this.size-1-i,8,_t(s,i));for(let i=8;i<15;i++)this.setFunctionModule(8,this.size-15+i,_t(s,i));this.setFunctionModule(8,this.size-8,!0)}drawVersion(){if(this.version<7)return;let t=this.version;for(let r=0;r<12;r++)t=t<<1^(t>>>11)*7973;let o=this.version<<12|t;for(let r=0;r<18;r++){let s=_t(o,r),i=this.size-11+r%3,_=Math.floor(r/3);this.setFunctionModule(i,_,s),this.setFunctionModule(_,i,s)}}drawFinderPattern(t,o){for(let r=-4;r<=4;r++)for(let s=-4;s<=4;s++){let i=Math.max(Math.abs(s),Math.abs(r)),_=t+s,l=o+r;_>=0&&_<this.size&&l>=0&&l<this.size&&this.setFunctionModule(_,l,i!==2&&i!==4,Pt.Position)}}drawAlignmentPattern(t,o){for(let r=-2;r<=2;r++)for(let s=-2;s<=2;s++)this.setFunctionModule(t+s,o+r,Math.max(Math.abs(s),Math.abs(r))!==1,Pt.Alignment)}setFunctionModule(t,o,r,s=Pt.Function){this.modules[o][t]=r,this.types[o][t]=s}addEccAndInterleave(t){let o=this.version,r=this.ecc;if(t.length!==$o(o,r))throw new RangeError("Invalid argument");let s=dl[r[0]][o],i=ul[r[0]][o],_=Math.floor(Er(o)/8),l=s-_%s,c=Math.floor(_/s),p=[],u=Qu(i);for(let m=0,d=0;m<s;m++){let f=t.slice(d,d+c-i+(m<l?0:1));d+=f.length;let w=Ju(f,u);m<l&&f.push(0),p.push(f.concat(w))}let h=[];for(let m=0;m<p[0].length;m++)p.forEach((d,f)=>{(m!==c-i||f>=l)&&h.push(d[m])});return h}drawCodewords(t){if(t.length!==Math.floor(Er(this.version)/8))throw new RangeError("Invalid argument");let o=0;for(let r=this.size-1;r>=1;r-=2){r===6&&(r=5);for(let s=0;s<this.size;s++)for(let i=0;i<2;i++){let _=r-i,c=(r+1&2)===0?this.size-1-s:s;!this.types[c][_]&&o<t.length*8&&(this.modules[c][_]=_t(t[o>>>3],7-(o&7)),o++)}}}applyMask(t){if(t<0||t>7)throw new RangeError("Mask value out of range");for(let o=0;o<this.size;o++)for(let r=0;r<this.size;r++){let s;switch(t){case 0:s=(r+o)%2===0;break;case 1:s=o%2===0;break;case 2:s=r%3===0;break;case 3:s=(r+o)%3===0;break;case 4:s=(Math.floor(r/3)+Math.floor(o/2))%2===0;break;case 5:s=r*o%2+r*o%3===0;break;case 6:s=(r*o%2+r*o%3)%2===0;break;case 7:s=((r+o)%2+r*o%3)%2===0;break;default:throw new Error("Unreachable")}!this.types[o][r]&&s&&(this.modules[o][r]=!this.modules[o][r])}}getPenaltyScore(){let t=0;for(let i=0;i<this.size;i++){let _=!1,l=0,c=[0,0,0,0,0,0,0];for(let p=0;p<this.size;p++)this.modules[i][p]===_?(l++,l===5?t+=il:l>5&&t++):(this.finderPenaltyAddHistory(l,c),_||(t+=this.finderPenaltyCountPatterns(c)*So),_=this.modules[i][p],l=1);t+=this.finderPenaltyTerminateAndCount(_,l,c)*So}for(let i=0;i<this.size;i++){let _=!1,l=0,c=[0,0,0,0,0,0,0];for(let p=0;p<this.size;p++)this.modules[p][i]===_?(l++,l===5?t+=il:l>5&&t++):(this.finderPenaltyAddHistory(l,c),_||(t+=this.finderPenaltyCountPatterns(c)*So),_=this.modules[p][i],l=1);t+=this.finderPenaltyTerminateAndCount(_,l,c)*So}for(let i=0;i<this.size-1;i++)for(let _=0;_<this.size-1;_++){let l=this.modules[i][_];l===this.modules[i][_+1]&&l===this.modules[i+1][_]&&l===this.modules[i+1][_+1]&&(t+=Uu)}let o=0;for(let i of this.modules)o=i.reduce((_,l)=>_+(l?1:0),o);let r=this.size*this.size,s=Math.ceil(Math.abs(o*20-r*10)/r)-1;return t+=s*Bu,t}getAlignmentPatternPositions(){if(this.version===1)return[];{let t=Math.floor(this.version/7)+2,o=this.version===32?26:Math.ceil((this.version*4+4)/(t*2-2))*2,r=[6];for(let s=this.size-7;r.length<t;s-=o)r.splice(1,0,s);return r}}finderPenaltyCountPatterns(t){let o=t[1],r=o>0&&t[2]===o&&t[3]===o*3&&t[4]===o&&t[5]===o;return(r&&t[0]>=o*4&&t[6]>=o?1:0)+(r&&t[6]>=o*4&&t[0]>=o?1:0)}finderPenaltyTerminateAndCount(t,o,r){return t&&(this.finderPenaltyAddHistory(o,r),o=0),o+=this.size,this.finderPenaltyAddHistory(o,r),this.finderPenaltyCountPatterns(r)}finderPenaltyAddHistory(t,o){o[0]===0&&(t+=this.size),o.pop(),o.unshift(t)}};function ct(e,t,o){if(t<0||t>31||e>>>t)throw new RangeError("Value out of range");for(let r=t-1;r>=0;r--)o.push(e>>>r&1)}function _t(e,t){return(e>>>t&1)!==0}var Rn=class{constructor(t,o,r){if(this.mode=t,this.numChars=o,this.bitData=r,o<0)throw new RangeError("Invalid argument");this.bitData=r.slice()}getData(){return this.bitData.slice()}},Gu=[1,10,12,14],Wu=[2,9,11,13],ju=[4,8,16,16];function ml(e,t){return e[Math.floor((t+7)/17)+1]}function pl(e){let t=[];for(let o of e)ct(o,8,t);return new Rn(ju,e.length,t)}function Hu(e){if(!hl(e))throw new RangeError("String contains non-numeric characters");let t=[];for(let o=0;o<e.length;){let r=Math.min(e.length-o,3);ct(Number.parseInt(e.substring(o,o+r),10),r*3+1,t),o+=r}return new Rn(Gu,e.length,t)}function Vu(e){if(!fl(e))throw new RangeError("String contains unencodable characters in alphanumeric mode");let t=[],o;for(o=0;o+2<=e.length;o+=2){let r=Sr.indexOf(e.charAt(o))*45;r+=Sr.indexOf(e.charAt(o+1)),ct(r,11,t)}return o<e.length&&ct(Sr.indexOf(e.charAt(o)),6,t),new Rn(Wu,e.length,t)}function Ku(e){return e===""?[]:hl(e)?[Hu(e)]:fl(e)?[Vu(e)]:[pl(Zu(e))]}function hl(e){return Du.test(e)}function fl(e){return qu.test(e)}function Yu(e,t){let o=0;for(let r of e){let s=ml(r.mode,t);if(r.numChars>=1<<s)return Number.POSITIVE_INFINITY;o+=4+s+r.bitData.length}return o}function Zu(e){e=encodeURI(e);let t=[];for(let o=0;o<e.length;o++)e.charAt(o)!=="%"?t.push(e.charCodeAt(o)):(t.push(Number.parseInt(e.substring(o+1,o+3),16)),o+=2);return t}function Er(e){if(e<Ar||e>xr)throw new RangeError("Version number out of range");let t=(16*e+128)*e+64;if(e>=2){let o=Math.floor(e/7)+2;t-=(25*o-10)*o-55,e>=7&&(t-=36)}return t}function $o(e,t){return Math.floor(Er(e)/8)-ul[t[0]][e]*dl[t[0]][e]}function Qu(e){if(e<1||e>255)throw new RangeError("Degree out of range");let t=[];for(let r=0;r<e-1;r++)t.push(0);t.push(1);let o=1;for(let r=0;r<e;r++){for(let s=0;s<t.length;s++)t[s]=Cr(t[s],o),s+1<t.length&&(t[s]^=t[s+1]);o=Cr(o,2)}return t}function Ju(e,t){let o=t.map(r=>0);for(let r of e){let s=r^o.shift();o.push(0),t.forEach((i,_)=>o[_]^=Cr(i,s))}return o}function Cr(e,t){if(e>>>8||t>>>8)throw new RangeError("Byte out of range");let o=0;for(let r=7;r>=0;r--)o=o<<1^(o>>>7)*285,o^=(t>>>r&1)*e;return o}function Xu(e,t,o=1,r=40,s=-1,i=!0){if(!(Ar<=o&&o<=r&&r<=xr)||s<-1||s>7)throw new RangeError("Invalid value");let _,l;for(_=o;;_++){let h=$o(_,t)*8,m=Yu(e,_);if(m<=h){l=m;break}if(_>=r)throw new RangeError("Data too long")}for(let h of[ll,_l,cl])i&&l<=$o(_,h)*8&&(t=h);let c=[];for(let h of e){ct(h.mode[0],4,c),ct(h.numChars,ml(h.mode,_),c);for(let m of h.getData())c.push(m)}let p=$o(_,t)*8;ct(0,Math.min(4,p-c.length),c),ct(0,(8-c.length%8)%8,c);for(let h=236;c.length<p;h^=253)ct(h,8,c);let u=Array.from({length:Math.ceil(c.length/8)},()=>0);return c.forEach((h,m)=>u[m>>>3]|=h<<7-(m&7)),new $r(_,t,u,s)}function yl(e,t){let{ecc:o="L",boostEcc:r=!1,minVersion:s=1,maxVersion:i=40,maskPattern:_=-1,border:l=1}=t||{},c=typeof e=="string"?Ku(e):Array.isArray(e)?[pl(e)]:void 0;if(!c)throw new Error(`uqr only supports encoding string and binary data, but got: ${typeof e}`);let p=Xu(c,Fu[o],s,i,_,r),u=ed({version:p.version,maskPattern:p.mask,size:p.size,data:p.modules,types:p.types},l);return t?.invert&&(u.data=u.data.map(h=>h.map(m=>!m))),t?.onEncoded?.(u),u}function ed(e,t=1){if(!t)return e;let{size:o}=e,r=o+t*2;e.size=r,e.data.forEach(i=>{for(let _=0;_<t;_++)i.unshift(!1),i.push(!1)});for(let i=0;i<t;i++)e.data.unshift(Array.from({length:r},_=>!1)),e.data.push(Array.from({length:r},_=>!1));let s=Pt.Border;e.types.forEach(i=>{for(let _=0;_<t;_++)i.unshift(s),i.push(s)});for(let i=0;i<t;i++)e.types.unshift(Array.from({length:r},_=>s)),e.types.push(Array.from({length:r},_=>s));return e}function gl({text:e,label:t}){let{data:o,size:r}=yl(e,{border:4}),s=o.flatMap((i,_)=>i.map((l,c)=>l?`M${c} ${_}h1v1h-1z`:""));return n("svg",{class:"qr",viewBox:`0 0 ${r} ${r}`,role:"img","aria-label":t,"shape-rendering":"crispEdges",children:[n("rect",{width:r,height:r,fill:"#fff"}),n("path",{d:s.join("")})]})}var Qt={"read:games":{words:a("see_your_games"),includes:[]},"read:hands":{words:a("see_your_cards"),includes:["read:games"],cards:!0},"read:books":{words:a("see_your_books"),includes:[],money:!0},play:{words:a("play_with_no_stakes"),includes:["read:games","read:hands"],cards:!0},money:{words:a("play_for_stakes_and_write"),includes:["read:games","read:hands","read:books"],cards:!0,money:!0},account:{words:a("manage_this_account_and_its_tokens"),includes:[]}},Pr=Object.keys(Qt),Eo=e=>Pr.filter(t=>e.some(o=>o===t||Qt[o]?.includes.includes(t))),vl=e=>e.startsWith("read:"),Co=e=>Eo(e).map(t=>Qt[t]?.words).join(". ")||a("only_your_name"),Rr=({scopes:e})=>n("span",{class:"marks",children:[e.some(t=>Qt[t]?.cards)&&n("span",{class:"tag gold",children:a("your_cards_mark")})," ",e.some(t=>Qt[t]?.money)&&n("span",{class:"tag urgent",children:a("your_money_mark")})]});function Ao(e,t=e){let[o,r]=C(t),s=Eo(o),i=Eo(e),_=[...i.filter(l=>!vl(l)),...i.filter(vl).reverse()].map(l=>{let c=o.filter(u=>u!==l),p=Eo(c).includes(l);return n("label",{class:"check",children:[n("input",{type:"checkbox",checked:s.includes(l),disabled:p,onChange:u=>r(u.currentTarget.checked?[...c,l]:s.filter(h=>h!==l))}),n("span",{children:[Qt[l]?.words," ",n(Rr,{scopes:[l]})]})]},l)});return{ticked:o,chosen:s,boxes:_}}var td=1440*60*1e3;async function nd(){let{path:e}=await g(y.POST("/v1/sign-in-codes",{body:{}})),t=new URL(`.${e}`,location.href).href,o=n(b,{children:[n(gl,{text:t,label:a("a_qr_code_of_the_link")}),n(ke,{label:a("sign_in_link"),text:t}),n("p",{children:a("it_works_once_for_ten_minutes")})]});await N(a("scan_this_on_the_other_device"),o)}function od(e){if(xe(e))return a("can_do_everything");let t=Co([...e.scopes,...e.reads.map(o=>`read:${o}`)]);return e.expires_at?a("powers_until",{may:t,time:ae(e.expires_at)}):t}function bl({tokens:e,manages:t,reload:o}){let{chosen:r,boxes:s}=Ao(Pr,["play"]);async function i(l){if(await N(a("end_this_token"),a("whatever_uses_name_is_signed_out",{name:bt(l)}),a("end_it")))return await Vt(l.id),o(),a("the_token_has_ended")}async function _(l,c){let p=hr.filter(f=>r.includes(f)),u=["games","hands","books"].filter(f=>r.includes(`read:${f}`)),h=Date.parse((await g(y.GET("/v1/time"))).now),m=l("days")?new Date(h+Number(l("days"))*td).toISOString().slice(0,10):null,{token:d}=await g(y.POST("/v1/players/me/tokens",{body:{name:l("name"),scopes:p,reads:u,expires_at:m}}));c.elements.namedItem("name").value="",o(),await N(a("copy_it_now"),n(ke,{label:a("the_new_token"),text:d}))}return n("section",{class:"panel",children:[n("h2",{children:a("devices_and_tokens")}),n("ul",{class:"list",children:e.map(l=>n("li",{class:"row spread",children:[n("span",{children:[n("strong",{children:bt(l)}),n("small",{children:[od(l),"."]}),n("small",{children:l.last_used_at?a("last_used_on_time",{time:ae(l.last_used_at)}):a("not_used_yet")})]}),l.current&&n("span",{class:"tag",children:a("this_browser")}),!l.current&&t&&n("button",{type:"button","aria-label":a("end_name",{name:bt(l)}),onClick:()=>$(()=>i(l)),children:a("end")})]},l.id))}),t&&n(b,{children:[n("button",{type:"button",class:"primary",onClick:()=>$(()=>nd().then(o)),children:a("sign_in_on_another_device")}),n("h3",{children:a("a_token_for_a_bot")}),n("form",{onSubmit:j(_),children:[n("div",{class:"fields",children:[n(M,{label:a("its_name"),children:n("input",{name:"name",dir:"auto",required:!0,maxLength:80,placeholder:a("my_bot")})}),n(M,{label:a("it_ends"),children:n("select",{name:"days",children:[n("option",{value:"",children:a("when_i_end_it")}),n("option",{value:"7",children:a("in_a_week")}),n("option",{value:"90",children:a("in_90_days")})]})}),n("fieldset",{children:[n("legend",{children:a("it_may")}),s]})]}),n("button",{type:"submit",children:a("make_the_token")})]})]})]})}var Mr=async()=>(await g(y.GET("/v1/players/me/grants"))).items,Ir=e=>g(y.DELETE("/v1/players/me/grants/{grant}",{params:{path:{grant:e}}})).catch(J("not_found")),ut=({kind:e,name:t})=>a("name_of_a_client",{kind:e,name:A(t??"")});function wl(){let{value:e,error:t,reload:o}=P(Mr,[],He);async function r(s){let i=a("about_ending_a_grant",{name:ut(s.client)});if(await N(a("end_this_access"),i,a("end_it")))return await Ir(s.id),o(),a("the_access_has_ended")}return n("section",{class:"panel",children:[n("h2",{children:a("apps_with_access")}),n(U,{error:t}),e?.length===0&&n("p",{children:a("no_apps")}),n("ul",{class:"list grants",children:e?.map(s=>n("li",{class:"row spread",children:[n("span",{children:[n("strong",{children:ut(s.client)})," ",n(Rr,{scopes:s.scope.split(" ")}),n("small",{children:[Co(s.scope.split(" ")),"."]}),n("small",{children:[a("allowed_on_time",{time:ae(s.created_at)})," ",s.last_used_at?a("last_used_on_time",{time:ae(s.last_used_at)}):a("not_used_yet")]})]}),n("button",{type:"button","aria-label":a("end_the_access_of_name",{name:ut(s.client)}),onClick:()=>$(()=>r(s)),children:a("end")})]},s.id))}),n("a",{href:"#/device",children:a("enter_a_devices_code")})]})}function Re(e){let t=new Uint8Array(e),o="";for(let s of t)o+=String.fromCharCode(s);return btoa(o).replace(/\+/g,"-").replace(/\//g,"_").replace(/=/g,"")}function Rt(e){let t=e.replace(/-/g,"+").replace(/_/g,"/"),o=(4-t.length%4)%4,r=t.padEnd(t.length+o,"="),s=atob(r),i=new ArrayBuffer(s.length),_=new Uint8Array(i);for(let l=0;l<s.length;l++)_[l]=s.charCodeAt(l);return i}function Qe(){return ad.stubThis(globalThis?.PublicKeyCredential!==void 0&&typeof globalThis.PublicKeyCredential=="function")}var ad={stubThis:e=>e};function xo(e){let{id:t}=e;return{...e,id:Rt(t),transports:e.transports,type:e.type}}function Mn(e){return e==="localhost"||/^((xn--[a-z0-9-]+|[a-z0-9]+(-[a-z0-9]+)*)\.)+([a-z]{2,}|xn--[a-z0-9-]+)$/i.test(e)}var se=class extends Error{constructor({message:t,code:o,cause:r,name:s}){super(t,{cause:r}),Object.defineProperty(this,"code",{enumerable:!0,configurable:!0,writable:!0,value:void 0}),this.name=s??r.name,this.code=o}};function kl({error:e,options:t}){let{publicKey:o}=t;if(!o)throw Error("options was missing required publicKey property");if(e.name==="AbortError"){if(t.signal instanceof AbortSignal)return new se({message:"Registration ceremony was sent an abort signal",code:"ERROR_CEREMONY_ABORTED",cause:e})}else if(e.name==="ConstraintError"){if(o.authenticatorSelection?.requireResidentKey===!0)return new se({message:"Discoverable credentials were required but no available authenticator supported it",code:"ERROR_AUTHENTICATOR_MISSING_DISCOVERABLE_CREDENTIAL_SUPPORT",cause:e});if(t.mediation==="conditional"&&o.authenticatorSelection?.userVerification==="required")return new se({message:"User verification was required during automatic registration but it could not be performed",code:"ERROR_AUTO_REGISTER_USER_VERIFICATION_FAILURE",cause:e});if(o.authenticatorSelection?.userVerification==="required")return new se({message:"User verification was required but no available authenticator supported it",code:"ERROR_AUTHENTICATOR_MISSING_USER_VERIFICATION_SUPPORT",cause:e})}else{if(e.name==="InvalidStateError")return new se({message:"The authenticator was previously registered",code:"ERROR_AUTHENTICATOR_PREVIOUSLY_REGISTERED",cause:e});if(e.name==="NotAllowedError")return new se({message:e.message,code:"ERROR_PASSTHROUGH_SEE_CAUSE_PROPERTY",cause:e});if(e.name==="NotSupportedError")return o.pubKeyCredParams.filter(s=>s.type==="public-key").length===0?new se({message:'No entry in pubKeyCredParams was of type "public-key"',code:"ERROR_MALFORMED_PUBKEYCREDPARAMS",cause:e}):new se({message:"No available authenticator supported any of the specified pubKeyCredParams algorithms",code:"ERROR_AUTHENTICATOR_NO_SUPPORTED_PUBKEYCREDPARAMS_ALG",cause:e});if(e.name==="SecurityError"){let r=globalThis.location.hostname;if(Mn(r)){if(o.rp.id!==r)return new se({message:`The RP ID "${o.rp.id}" is invalid for this domain`,code:"ERROR_INVALID_RP_ID",cause:e})}else return new se({message:`${globalThis.location.hostname} is an invalid domain`,code:"ERROR_INVALID_DOMAIN",cause:e})}else if(e.name==="TypeError"){if(o.user.id.byteLength<1||o.user.id.byteLength>64)return new se({message:"User ID was not between 1 and 64 characters",code:"ERROR_INVALID_USER_ID_LENGTH",cause:e})}else if(e.name==="UnknownError")return new se({message:"The authenticator was unable to process the specified options, or could not create a new credential",code:"ERROR_AUTHENTICATOR_GENERAL_ERROR",cause:e})}return e}var Or=class{constructor(){Object.defineProperty(this,"controller",{enumerable:!0,configurable:!0,writable:!0,value:void 0})}createNewAbortSignal(){if(this.controller){let o=new Error("Cancelling existing WebAuthn API call for new one");o.name="AbortError",this.controller.abort(o)}let t=new AbortController;return this.controller=t,t.signal}cancelCeremony(){if(this.controller){let t=new Error("Manually cancelling existing WebAuthn API call");t.name="AbortError",this.controller.abort(t),this.controller=void 0}}},Po=new Or;var rd=["cross-platform","platform"];function Ro(e){if(e&&!(rd.indexOf(e)<0))return e}async function Tl(e){!e.optionsJSON&&e.challenge&&(console.warn("startRegistration() was not called correctly. It will try to continue with the provided options, but this call should be refactored to use the expected call structure instead. See https://simplewebauthn.dev/docs/packages/browser#typeerror-cannot-read-properties-of-undefined-reading-challenge for more information."),e={optionsJSON:e});let{optionsJSON:t,useAutoRegister:o=!1}=e;if(!Qe())throw new Error("WebAuthn is not supported in this browser");let r={...t,challenge:Rt(t.challenge),user:{...t.user,id:Rt(t.user.id)},excludeCredentials:t.excludeCredentials?.map(xo)},s={};o&&(s.mediation="conditional"),s.publicKey=r,s.signal=Po.createNewAbortSignal();let i;try{i=await navigator.credentials.create(s)}catch(f){throw kl({error:f,options:s})}if(!i)throw new Error("Registration was not completed");let{id:_,rawId:l,response:c,type:p}=i,u;typeof c.getTransports=="function"&&(u=c.getTransports());let h;if(typeof c.getPublicKeyAlgorithm=="function")try{h=c.getPublicKeyAlgorithm()}catch(f){Nr("getPublicKeyAlgorithm()",f)}let m;if(typeof c.getPublicKey=="function")try{let f=c.getPublicKey();f!==null&&(m=Re(f))}catch(f){Nr("getPublicKey()",f)}let d;if(typeof c.getAuthenticatorData=="function")try{d=Re(c.getAuthenticatorData())}catch(f){Nr("getAuthenticatorData()",f)}return{id:_,rawId:Re(l),response:{attestationObject:Re(c.attestationObject),clientDataJSON:Re(c.clientDataJSON),transports:u,publicKeyAlgorithm:h,publicKey:m,authenticatorData:d},type:p,clientExtensionResults:i.getClientExtensionResults(),authenticatorAttachment:Ro(i.authenticatorAttachment)}}function Nr(e,t){console.warn(`The browser extension that intercepted this WebAuthn API call incorrectly implemented ${e}. You should report this error to them.
`,t)}function Sl(){if(!Qe())return Lr.stubThis(new Promise(t=>t(!1)));let e=globalThis.PublicKeyCredential;return e?.isConditionalMediationAvailable===void 0?Lr.stubThis(new Promise(t=>t(!1))):Lr.stubThis(e.isConditionalMediationAvailable())}var Lr={stubThis:e=>e};function $l({error:e,options:t}){let{publicKey:o}=t;if(!o)throw Error("options was missing required publicKey property");if(e.name==="AbortError"){if(t.signal instanceof AbortSignal)return new se({message:"Authentication ceremony was sent an abort signal",code:"ERROR_CEREMONY_ABORTED",cause:e})}else{if(e.name==="NotAllowedError")return new se({message:e.message,code:"ERROR_PASSTHROUGH_SEE_CAUSE_PROPERTY",cause:e});if(e.name==="SecurityError"){let r=globalThis.location.hostname;if(Mn(r)){if(o.rpId!==r)return new se({message:`The RP ID "${o.rpId}" is invalid for this domain`,code:"ERROR_INVALID_RP_ID",cause:e})}else return new se({message:`${globalThis.location.hostname} is an invalid domain`,code:"ERROR_INVALID_DOMAIN",cause:e})}else if(e.name==="UnknownError")return new se({message:"The authenticator was unable to process the specified options, or could not create a new assertion signature",code:"ERROR_AUTHENTICATOR_GENERAL_ERROR",cause:e})}return e}async function El(e){!e.optionsJSON&&e.challenge&&(console.warn("startAuthentication() was not called correctly. It will try to continue with the provided options, but this call should be refactored to use the expected call structure instead. See https://simplewebauthn.dev/docs/packages/browser#typeerror-cannot-read-properties-of-undefined-reading-challenge for more information."),e={optionsJSON:e});let{optionsJSON:t,useBrowserAutofill:o=!1,verifyBrowserAutofillInput:r=!0}=e;if(!Qe())throw new Error("WebAuthn is not supported in this browser");let s;t.allowCredentials?.length!==0&&(s=t.allowCredentials?.map(xo));let i={...t,challenge:Rt(t.challenge),allowCredentials:s},_={};if(o){if(!await Sl())throw Error("Browser does not support WebAuthn autofill");if(document.querySelectorAll("input[autocomplete$='webauthn']").length<1&&r)throw Error('No <input> with "webauthn" as the only or last value in its `autocomplete` attribute was detected');_.mediation="conditional",i.allowCredentials=[]}_.publicKey=i,_.signal=Po.createNewAbortSignal();let l;try{l=await navigator.credentials.get(_)}catch(d){throw $l({error:d,options:_})}if(!l)throw new Error("Authentication was not completed");let{id:c,rawId:p,response:u,type:h}=l,m;return u.userHandle&&(m=Re(u.userHandle)),{id:c,rawId:Re(p),response:{authenticatorData:Re(u.authenticatorData),clientDataJSON:Re(u.clientDataJSON),signature:Re(u.signature),userHandle:m},type:h,clientExtensionResults:l.getClientExtensionResults(),authenticatorAttachment:Ro(l.authenticatorAttachment)}}var Cl=({hostname:e})=>["localhost","127.0.0.1","[::1]"].includes(e);function Mo(){let{value:e}=P(()=>g(y.GET("/.well-known/oauth-authorization-server")),[]);return e&&new URL(`${e.issuer}/`)}var Io=e=>!!e&&e.origin!==location.origin;async function sd(e){let{path:t}=await g(y.POST("/v1/sign-in-codes",{body:{}}));location.assign(new URL(`.${t}`,e))}function Oo({address:e,mayMove:t}){if(Cl(e)&&!Cl(location))return n("p",{class:"aside",children:a("no_public_address")});let o=n("a",{href:new URL(location.hash,e).href,children:e.host});return n("div",{class:"aside",children:[n("p",{children:Q("only_at_the_public_address",{link:o})}),t&&n("button",{type:"button",onClick:()=>$(()=>sd(e)),children:a("go_there_signed_in")})]})}var id={Edg:"Edge",Firefox:"Firefox",Chrome:"Chrome",Safari:"Safari"},ld={Android:"Android",iPhone:"iPhone",iPad:"iPad",Mac:a("a_mac"),Windows:"Windows",Linux:"Linux"};function No(){let e=t=>Object.entries(t).find(([o])=>navigator.userAgent.includes(o))?.[1];return a("name_of_a_device",{browser:e(id)??a("a_browser"),system:e(ld)??a("a_device")})}function Al(e){throw e.name==="InvalidStateError"?new Error(a("passkey_here_already")):new Error(a("no_passkey_given"))}var zr=async()=>(await g(y.GET("/v1/players/me/passkeys"))).items,Fr=e=>g(y.DELETE("/v1/players/me/passkeys/{passkey}",{params:{path:{passkey:e}}})).catch(J("not_found"));async function xl(){let{options:e}=await g(y.POST("/v1/session-options"));return{...await El({optionsJSON:e}).catch(Al)}}async function _d(){let{options:e}=await g(y.POST("/v1/players/me/passkey-options")),t={...await Tl({optionsJSON:e}).catch(Al)};await g(y.POST("/v1/players/me/passkeys",{body:{name:No(),credential:t}}))}function Dr({children:e,mayMove:t}){let o=Mo();return isSecureContext?Io(o)?n(Oo,{address:o,mayMove:t}):/^[\d.]+$|^\[/.test(location.hostname)?o&&n("p",{class:"aside",children:a("passkeys_need_a_name")}):Qe()?e:n("p",{class:"aside",children:a("browser_without_passkeys")}):n("p",{class:"aside",children:a("passkeys_need_https")})}function Pl({mayAdd:e}){let{value:t,error:o,reload:r}=P(zr,[],He);async function s(){return await _d(),r(),a("passkey_added")}async function i({id:_,name:l}){let c=a("about_removing_a_passkey",{name:A(l)});if(await N(a("remove_this_passkey"),c,a("remove")))return await Fr(_),r(),a("passkey_removed")}return n(b,{children:[n("h2",{class:"later",children:a("passkeys")}),n("p",{children:a("about_passkeys")}),n(U,{error:o}),n("ul",{class:"list passkeys",children:t?.map(_=>n("li",{class:"row spread",children:[n("span",{children:[n("strong",{children:A(_.name)}),_.created_at&&n("small",{children:a("added_on_time",{time:ae(_.created_at)})}),n("small",{children:_.last_used_at?a("last_used_on_time",{time:ae(_.last_used_at)}):a("not_used_yet")})]}),n("button",{type:"button","aria-label":a("remove_the_passkey_name",{name:A(_.name)}),onClick:()=>$(()=>i(_)),children:a("remove")})]},_.id))}),e&&n(Dr,{mayMove:!0,children:n("button",{type:"button",onClick:()=>$(s),children:a("add_a_passkey")})})]})}var qr=Z("mazzo.no-recovery-code",!1),Lo=Z("mazzo.unsaved-recovery-code",!1),Mt=e=>!!e?.has_recovery_code&&!Lo.get();async function Jt(e,t=a("i_have_saved_it")){let o=a("the_one_that_you_have");if(Mt(e)&&!await N(a("replace_your_recovery_code"),o,a("replace_it")))return!1;Lo.set(!0);let{code:r}=await g(y.POST("/v1/players/me/recovery-code")),s=n(b,{children:[n("p",{children:a("keep_it_somewhere_safe_outside")}),n(ke,{label:a("recovery_code"),text:r})]});return Lo.set(!await N(a("your_recovery_code"),s,t)),!Lo.get()}async function Rl(){qr.set(!1);let[e,t,o]=await Promise.all([Le(),zr(),Mr()]),r=[...e.items.filter(({current:l})=>!l).map(l=>({name:bt(l),end:()=>Vt(l.id)})),...t.map(({id:l,name:c})=>({name:a("the_passkey_name",{name:A(c)}),end:()=>Fr(l)})),...o.map(({id:l,client:c})=>({name:ut(c),end:()=>Ir(l)}))],s=new Set(r),i=n(b,{children:[n("p",{children:a("whoever_has_a_device")}),r.map(l=>n("label",{class:"check",children:[n("input",{type:"checkbox",defaultChecked:!0,onChange:()=>s.delete(l)||s.add(l)})," ",l.name]},l))]});r.length&&await N(a("sign_out_your_other_devices"),i,a("sign_out_those_ticked"))&&await Promise.all([...s].map(({end:l})=>l()));let _=a("the_one_that_you_typed");await N(a("get_a_new_recovery_code"),_,a("get_a_new_code"))&&await Jt()}function wt(){let{value:e,reload:t}=P(Le,[]);return qr.use()||!e||Mt(e)||e.has_passkey||!xe(Ve(e))?null:n("section",{class:"panel offer","aria-label":a("keep_your_account"),children:[n("p",{children:a("if_this_browser_forgets")}),n("div",{class:"row",children:[n("button",{type:"button",class:"primary",onClick:()=>$(()=>Jt(e).then(t)),children:a("get_a_recovery_code")}),n("button",{type:"button",onClick:()=>qr.set(!0),children:a("not_now")})]})]})}var Ur=we(void 0),Br=!1;function cd(){Br=!0,g(y.GET("/v1/server")).then(Ur.set,()=>{Br=!1,Ur.set(null)})}function Xt(){let e=T.use();return D(()=>{!e&&!Br&&cd()},[e]),Ur.use()}var zo=Z("mazzo.destination","",{storage:"sessionStorage"});function Fo(){location.replace(zo.get()||"#/"),zo.set("")}var Ml=a("guest",{number:100+Math.floor(Math.random()*900)}),Je=Z("mazzo.invitation","",{storage:"sessionStorage"}),Gr=e=>e.replace(/^.*[?&]code=([^&]*).*$/,"$1").replace(/\s/g,"");async function ye(e){async function t(){if(T.get())return;let o=e("key").includes("code=")?Gr(e("key")):e("key")||Je.get();if(/[^ -~\xa0-\xff]/.test(o))throw new Error(a("that_is_no_invitation"));let r=o?{"Registration-Key":o}:{},s=await g(y.POST("/v1/players",{params:{header:r},body:{name:e("name")||Ml}}));T.get()||T.set(s),Je.set("")}try{await(navigator.locks?.request("mazzo.me",t)??t())}catch(o){throw K(o,"forbidden")&&Je.set(""),o}}function ge(){let[e,t,o]=[T.use(),Xt(),Je.use()];return e?null:n(b,{children:[n(M,{label:a("your_name"),children:n("input",{name:"name",dir:"auto",placeholder:Ml,maxLength:40,autocomplete:"nickname"})}),t?.registration==="closed"&&!o&&n(M,{label:a("registration_key"),children:n("input",{name:"key",required:!0,autocomplete:"off"})})]})}var In=15,Wr=Z("mazzo.seek",""),jr=async()=>T.get()?(await g(y.GET("/v1/seeks"))).items:[],Hr=async()=>(await g(y.GET("/v1/tables",{params:{query:{player:"me",status:"playing",limit:100}}}))).items,Il=(e,t)=>g(y.GET("/v1/seeks/{seek}",{params:{path:{seek:e},query:{wait:t,keep_for:In}},fetch:o=>vt.send(o,{patienceMs:0})}));async function It(e){try{await g(y.DELETE("/v1/seeks/{seek}",{params:{path:{seek:e}},keepalive:!0}))}catch(t){if(!K(t,"already_matched"))throw t;return String(t.problem.values?.table)}}var Ol=async()=>Wr.get()&&It(Wr.get()).catch(J("not_found","unauthenticated"));async function ud(e){let t=await jr();if(t.length){let l=a("you_are_already_looking");if(!await N(a("replace_your_other_search"),l,a("replace_the_search")))return location.hash;let c=(await Promise.all(t.map(({id:p})=>It(p)))).find(Boolean);if(c)return L(`tables/${c}`)}let o=e&&(await Hr()).find(l=>l.rated);if(!o)return;let[r,s]=[a("go_to_that_game"),a("look_for_another")],i=a("its_clock_keeps_running"),_=await N(a("you_are_in_a_rated"),i,s,r);if(_!==s)return _?L(`tables/${o.id}`):location.hash}async function Do(e,t){let o=await ud(e.rated);if(o)return o;let r={...e,deck:t,keep_for:In,entropy:rt("entropy of a seek")},{id:s,table:i}=await g(y.POST("/v1/seeks",{body:r}));return Wr.set(s),i?L(`tables/${i}`):L(`find/${s}`,{deck:t})}async function dd(e){let[t,o]=await Promise.all([Le(),Hr()]).catch(J("unauthenticated"))??[],r=[o?.some(({turn_seconds:p})=>p)&&a("you_are_in_a_game"),a("this_browsers_token_ends_wherever")].filter(Boolean).join(" "),s=t?.items.filter(p=>xe(p)&&!p.current)??[],i=Mt(t);if(!xe(Ve(t))||t?.has_passkey||i&&s.length)return!!await N(e,r,a("sign_out"));let _=s.length?a("only_other_devices",{devices:gt(s.map(p=>a("quoted",{text:bt(p)}))),count:s.length}):a("no_other_device",{hasCode:i}),l=a("get_a_recovery_code_first"),c=await N(e,`${_} ${r}`,l,a("sign_out_anyway"));return c===l?Jt(t,a("saved_so_sign_out")):!!c}function Nl(){if(!navigator.onLine)throw new ie("no_answer","")}async function en(e=a("sign_out_question")){try{if(Nl(),await Ol(),!await dd(e))return!1;Nl(),await Vt("current")}catch(t){if(!(t instanceof ie))throw t;let o=a("this_browser_can_forget");if(!await N(a("the_server_did_not_answer"),o,a("forget_it_here")))return!1}return jt(),!0}function Vr(e){let t={"Idempotency-Key":rt("a sign-in")};return g(y.POST("/v1/sessions",{params:{header:t},body:{...e,name:No()}}))}async function qo({recovered:e,...t}){let o=T.get(),r=a("switch_accounts",{name:A(o?.name??""),other:A(t.name)});if(!(o&&o.id!==t.id&&!await en(r)))return T.set(t),e&&await Rl(),a("signed_in_as_name",{name:A(t.name)})}async function md(e){let t=Gr(e("secret"));try{return await qo(await Vr({code:t}))}catch(o){let s=K(o,"unauthenticated")&&/^[!-~]+$/.test(t)&&(await y.GET("/v1/players/me",{headers:{Authorization:`Bearer ${t}`}})).data;if(!s)throw o;return qo({...s,token:t})}}async function pd(e,t){let o=T.get(),r=o&&e.startsWith(o.id),s=Ve(r&&await Le().catch(J("unauthenticated"))||void 0),i;if(!s||!(t||xe(s))){let _=await Vr({code:e});if(i=await qo(_),!i){let l={Authorization:`Bearer ${_.token}`};return await y.DELETE("/v1/players/me/tokens/{token}",{params:{path:{token:"current"}},headers:l}),location.replace("#/")}}return t?location.replace(L(`tables/${encodeURIComponent(t)}`)):Fo(),i}function Ll({query:e}){let[t,o]=C(),r=s=>$(()=>pd(s,e.get("table")).catch(i=>{throw o(i instanceof ie?s:void 0),i}));return D(()=>{let s=e.get("code");e.delete("code"),Ye("sign-in"),s&&r(s)},[e]),t?n("section",{class:"panel narrow",children:[n(F,{children:a("the_link_has_not_signed")}),n("button",{type:"button",class:"primary",onClick:()=>r(t),children:a("try_again")})]}):n(pe,{children:n("section",{class:"panel narrow",children:[n(F,{children:a("you_are_signed_in")}),n("a",{href:"#/",children:a("go_to_the_lobby")})]})})}function pe({children:e,why:t,after:o}){let[r,s]=[T.use(),Xt()];return r?e:n("section",{class:"panel narrow",children:[n(F,{children:s?.private?a("this_server_is_private"):a("who_is_playing")}),s?.private&&n("p",{children:a("about_a_private_server")}),t,n("form",{class:"row end",onSubmit:j(ye),children:[n(ge,{}),n("button",{type:"submit",class:"primary",children:a("continue")})]}),n("h2",{children:a("played_here_before")}),n(Ot,{}),o]})}var Ot=()=>n(b,{children:[n(Dr,{children:n("button",{type:"button",onClick:()=>$(async()=>qo(await Vr({passkey:await xl()}))),children:a("sign_in_with_a_passkey")})}),n("p",{children:a("on_a_device")}),n("form",{class:"row end",onSubmit:j(md),children:[n(M,{label:a("recovery_code_or_token"),children:n("input",{name:"secret",type:"password",required:!0,autocomplete:"current-password"})}),n("button",{type:"submit",children:a("sign_in")})]})]});var hd=5e3;async function Kr(e){let{response:t}=await new Ct(".").raw.GET("/v1/players/{player}/ratings",{params:{path:{player:e}}});return t.status===404}async function fd(){let e=T.get();if(!e)return;let t=await g(y.GET("/v1/players/me")).catch(J("unauthenticated"));if(!t)return{token:e.token,deleted:await Kr(e.id)};sl(t),t.name!==e.name&&T.get()===e&&T.set({...e,name:t.name})}function zl(e){let t=P(fd,[e?.token],hd).value;return t?.token===e?.token?t:void 0}var Fl=({me:e,deleted:t})=>n("section",{class:"panel narrow",children:[n(F,{children:t?a("this_account_has_been_deleted"):a("this_device_is_signed_out")}),!t&&n("p",{children:a("sign_in_has_ended",{name:A(e.name)})}),!t&&n(Ot,{}),n("p",{children:n("button",{type:"button",class:t?"primary":"",onClick:jt,children:a("go_on_without_it")})})]});async function yd(e){let t=n(b,{children:[n("p",{children:a("your_name_decks_and_tokens")}),n("p",{children:a("you_leave_your_books_so")})]});if(await N(a("delete_your_account"),t,a("delete_it_for_good")))return await g(y.DELETE("/v1/players/me")).catch(async o=>{if(!(K(o,"unauthenticated")&&await Kr(e.id)))throw o}),jt(),a("your_account_is_deleted")}function Dl({me:e}){let{value:t,error:o,reload:r}=P(Le,[],He),s=Ve(t),i=!!s?.scopes.includes("account"),_=To()?.name_locked;async function l(c){return T.set({...e,...await g(y.PATCH("/v1/players/me",{body:{name:c("name")}}))}),a("renamed")}return n("div",{class:"columns",children:[n("div",{children:[n("section",{class:"panel",children:[n(F,{tab:a("account"),children:A(e.name)}),n(U,{error:o}),t&&!i&&n("p",{children:a("this_browser_was_signed")}),_&&n("p",{class:"aside",children:a("your_name_is_locked")}),i&&!_&&n("form",{class:"row end",onSubmit:j(l),children:[n(M,{label:a("your_name"),children:n("input",{name:"name",dir:"auto",defaultValue:e.name,required:!0,maxLength:40},e.name)}),n("button",{type:"submit",children:a("rename")})]}),i&&n(Pl,{mayAdd:xe(s)}),xe(s)&&n(b,{children:[n("h2",{class:"later",children:a("recovery_code")}),n("p",{children:a("about_the_recovery_code",{has:Mt(t)})}),n("button",{type:"button",onClick:()=>$(()=>Jt(t).then(r)),children:Mt(t)?a("replace_my_recovery_code"):a("get_a_recovery_code")})]}),n("h3",{children:a("leaving")}),n("div",{class:"row",children:[n("button",{type:"button",onClick:()=>$(async()=>await en()&&a("signed_out")),children:a("sign_out")}),i&&n("button",{type:"button",onClick:()=>$(()=>yd(e)),children:a("delete_my_account")})]})]}),n(ol,{}),i&&n(b,{children:[n(nl,{}),n(rl,{})]})]}),t&&s&&!o&&n("div",{children:[n(bl,{tokens:t.items,manages:i,reload:r}),i&&n(wl,{})]})]})}function Yr(){let e=Mo();return Io(e)?n(Oo,{address:e}):null}function Uo(e){let{value:t,error:o}=P(Le,[]);if(!t)return n(oe,{error:o});let r=Ve(t),s=r?.scopes.includes("account")?[...r.scopes,...r.reads.map(i=>`read:${i}`)]:void 0;return n(gd,{...e,held:s})}function gd({request:{client:e,scope:t},allow:o,deny:r,children:s,held:i}){let _=t.split(" ").filter(h=>i?.includes(h)),{ticked:l,chosen:c,boxes:p}=Ao(_),u=c.includes("read:hands");return n("section",{class:"panel narrow consent",children:[n(F,{tab:a("let_an_app_in"),children:a("name_asks_for_your_account",{name:ut(e)})}),n(Yr,{}),s,e.kind!=="device"&&n("p",{children:a("about_the_client",{kind:e.kind})}),i?n("fieldset",{children:[n("legend",{children:a("it_will_know_your_name",{name:A(T.get()?.name??""),more:p.length>0})}),p]}):n("p",{class:"trouble",children:a("this_browser_was_signed")}),l.includes("money")&&n("p",{class:"trouble",children:a("it_can_lose_your_money")}),u&&e.kind==="application"&&n("p",{children:a("your_seat_will_show_it")}),n("p",{class:"soft",children:a("you_can_end_it_later")}),n("div",{class:"row",children:[n("button",{type:"button",onClick:()=>$(r),children:a("deny")}),i&&n("button",{type:"button",class:"primary",onClick:()=>$(()=>o(l.join(" "))),children:a("allow")})]})]})}var Bo=({allowed:e})=>n("section",{class:"panel narrow",children:[n(F,{children:a("answered_the_client",{allowed:e})}),n("p",{children:a("go_back_to_the_app")}),n("a",{href:"#/account",children:a("account")})]});function ql({query:e}){let t=()=>g(y.GET("/v1/oauth/request",{querySerializer:()=>String(e)})),{value:o,error:r}=P(async()=>({...await t(),query:e}),[e]),[s,i]=C();if(K(r,"invalid_request"))return n(vd,{problem:r.problem,query:e});if(o?.query!==e)return n(oe,{error:r});if(s!==void 0)return n(Bo,{allowed:s});async function _(h,m){i(m),location.replace(h)}async function l(h){let m=w=>e.get(w)??"",f={...{client_id:m("client_id"),redirect_uri:m("redirect_uri"),state:m("state")},scope:h,code_challenge:m("code_challenge"),code_challenge_method:"S256"};await _((await g(y.POST("/v1/oauth/consents",{body:f}))).redirect_to,!0)}let[c,p]=[ut(o.client),()=>_(o.deny_to,!1)],u=n("p",{children:n("button",{type:"button",onClick:p,children:a("go_back_without_signing_in")})});return o.error?n("section",{class:"panel narrow",children:[n(F,{children:a("this_sign_in_cannot_go_on")}),n("p",{children:a("the_client_asked_wrongly",{name:c,error:o.error})}),u]}):n(pe,{why:n("p",{children:a("name_asks_for_an_account",{name:c})}),after:u,children:n(Uo,{request:o,allow:l,deny:p})})}function vd({problem:e,query:t}){let[o="",[r]=[]]=Object.entries(e.errors??{})[0]??[];return n("section",{class:"panel narrow",children:[n(F,{children:a("this_sign_in_cannot_go_on")}),n("p",{children:a("the_client_cannot_be_trusted")}),n("p",{class:"trouble",children:[n("code",{children:[o,"=",t.getAll(o).join(" ")]}),n("br",{}),r]}),n("a",{href:"#/",children:a("go_to_the_lobby")})]})}var Ul=({query:e})=>n(pe,{why:n("p",{children:a("a_device_asks_for_an_account")}),children:n(bd,{given:e.get("user_code")??""},e)});function bd({given:e}){let[t,o]=C(),[r,s]=C();async function i(l){o({...await g(y.GET("/v1/oauth/device-request",{params:{query:{user_code:l}}})),code:l})}if(D(()=>t&&Ye("device",{user_code:t.code}),[t]),D(()=>{e&&$(()=>i(e))},[]),r!==void 0)return n(Bo,{allowed:r});if(!t)return n("form",{class:"panel narrow",onSubmit:j(l=>i(l("code"))),children:[n(F,{children:a("enter_a_devices_code")}),n(Yr,{}),n("div",{class:"row end",children:[n(M,{label:a("the_code_that_it_shows"),children:n("input",{name:"code",defaultValue:e,required:!0,maxLength:20,placeholder:"BCDF-GHJK",autocomplete:"off",autocapitalize:"characters",spellcheck:!1})}),n("button",{type:"submit",class:"primary",children:a("continue")})]})]});let _=async(l,c)=>{await g(y.POST("/v1/oauth/device-consents",{body:{user_code:t.code,approved:l,scope:c}})),Ye("device"),s(l)};return n(Uo,{request:t,allow:l=>_(!0,l),deny:()=>_(!1),children:[n("p",{class:"user-code",children:t.code.toUpperCase().replace(/[^A-Z]/g,"").replace(/^.{4}/,"$&-")}),n("p",{class:"trouble",children:a("only_your_own_device")})]})}function Bl({children:e}){let[t,o]=[T.use(),Xt()],r=!t&&!!o?.private;return D(()=>zo.set(r?location.hash:""),[r]),!t&&o===void 0?n(oe,{}):r?n(pe,{children:e}):e}async function wd(){let e=Je.get();await en()&&Je.set(e)}function Gl({query:e}){let[t,o]=[T.use(),Je.use()||e.get("code")],[r,s]=C("");ri(()=>{let _=e.get("code");_&&(e.delete("code"),Ye("join"),Je.set(_),s(""))},[e]),D(()=>{t&&!o&&Fo()},[t,o]);async function i(_){await ye(_).catch(l=>{if(!K(l,"forbidden"))throw l;s(l.message)})}return o?n("section",{class:"panel narrow",children:[n(F,{children:a("you_are_invited")}),t?n(b,{children:[n("p",{children:a("invited_while_signed_in",{name:A(t.name)})}),n("div",{class:"row",children:[n("button",{type:"button",class:"primary",onClick:()=>Je.set(""),children:a("keep_this_account")}),n("button",{type:"button",onClick:()=>$(wd),children:a("sign_out_and_join")})]})]}):n(b,{children:[n("p",{children:a("about_an_invitation")}),n("form",{class:"row end",onSubmit:j(i),children:[n(ge,{}),n("button",{type:"submit",class:"primary",children:a("join_this_server")})]}),n("h2",{children:a("played_here_before")}),n(Ot,{})]})]}):n(pe,{why:r&&n("p",{class:"trouble",role:"alert",children:r}),children:null})}var Go;function jo(){return P(()=>(Go??=g(y.GET("/v1/currencies")).then(({items:e})=>new Map(e.map(t=>[t.code,t.decimals]))),Go.catch(()=>{Go=void 0}),Go),[]).value}var Wo="XXX",Ce=(e,t=2)=>e===Wo?a("points",{count:t}):e,Ho=(e,t)=>new Intl.NumberFormat(at,t).format(e);function me(e,{currency:t,decimals:o},r=!1){let s={minimumFractionDigits:o,maximumFractionDigits:o},i=Ho(`${e}e-${o}`,{...s,signDisplay:r?"exceptZero":"auto"});return A(`${i.replace("-","\u2212")}\xA0${Ce(t,Math.abs(e))}`)}function De(e,t,o=!1){let r={side:e?e<0?"debt":"credit":"square",amount:me(Math.abs(e),t)};return o?a("my_balance",r):a("a_balance",r)}function jl(e){let t=[...Ho(9876543210,{useGrouping:!1})].reverse();return[...e].map(r=>t.includes(r)?t.indexOf(r):r).join("").trim().replace(/\s/g," ").replace(/’/g,"'")}function Wl(e){let t=e.replace(/\D/g,"");return e===t||e===jl(Ho(BigInt(t),{useGrouping:"always"}))}function dt(e,{currency:t,decimals:o}){let r=jl(e),[,s="",i=""]=Wl(r)?["",r]:r.match(/^(.*)[.,٫](\d*)$/)??[],_=Number(s.replace(/\D/g,"")+i.padEnd(o,"0"));if(!Wl(s)||i.length>o||!_||!Number.isSafeInteger(_)){let l=Ho(1250.5,{minimumFractionDigits:o,maximumFractionDigits:o});throw new Error(a("not_an_amount",{unit:Ce(t),decimals:o,example:l}))}return _}function Ae({amount:e,currency:t,sign:o}){let r=jo()?.get(t);return n(b,{children:r===void 0?"\u2026":me(e,{currency:t,decimals:r},o)})}function Vo(){let e=[...jo()?.keys()??[]].filter(t=>t!=="EUR"&&t!==Wo);return n(M,{label:a("currency"),children:n("select",{name:"currency",children:["EUR",Wo,...e].map(t=>n("option",{value:t,children:t===Wo?a("points_no_money"):t},t))})})}var H={mediatore:"Mediatore",mei:"Mei"};function Xe({game:e,rated:t,forfeit:o,seats:r,replaced:s,totals:i=[],winners:_=[],by_player:l}){let c=r.flatMap((f,w)=>f?[{...f,seat:w}]:[]),p=new Set(c.filter(({left:f})=>!f).map(({player:f})=>f)),u=[...new Map([...s,...c].map(f=>[f.player,f])).values()].map(({player:f,display_name:w,seat:v})=>({player:f,display_name:w,seat:v,total:(l?l[f]:i[v])??0})),h=u.filter(({player:f})=>p.has(f)||!(t||o)),m=Math.max(...h.map(({total:f})=>f)),d=f=>e==="mei"?_.includes(f.seat):_.length>0&&h.includes(f)&&f.total===m;return u.map(f=>({...f,won:d(f)}))}var Nt=e=>Xe(e).filter(({won:t})=>t),Me=e=>gt(e.map(t=>t?.display_name??""));var kd=4e3;function qe(e){let t=async o=>e?g(y.GET("/v1/tables",{params:{query:{...e,cursor:o}}})):{items:[],next:null};return Pe(`tables ${JSON.stringify(e)}`,t,[],kd)}var Zr=({player:e})=>e===T.get()?.id,Td=({to_act:e,you:t,invited:o})=>o.some(Zr)||e.includes(t??-1);function Sd({status:e,seats:t,to_act:o,you:r,invited:s,open_seats:i,paused:_,reason:l}){return e==="finished"?a("how_a_table_ended",{reason:l}):s.some(Zr)?a("your_seat_is_kept"):r===null&&s.length&&s.length===t.filter(c=>!c).length?a("seats_are_kept"):e==="waiting"?a("seats_taken",{count:t.filter(Boolean).length,seats:t.length}):i.length?a("a_seat_is_open"):_?a("paused"):r===null?a("watch"):o.includes(r)?a("your_turn"):a("in_play")}var $d=e=>[e.hidden&&a("hidden"),e.rated&&a("rated"),Nt(e).length&&a("won_by_names",{names:Me(Nt(e))}),...e.invited.filter(Zr).map(({invited_by:t})=>a("invited_by",{name:A(t)})),Xe(e).map(t=>t.display_name).join(", ")||a("empty"),ae(e.created_at)].filter(Boolean).join(" \xB7 ");function et({tables:e,empty:t,below:o}){return e?.length?n("ul",{class:"list",children:e.filter(({id:r},s)=>e.findIndex(i=>i.id===r)===s).map(r=>n("li",{children:[n("a",{href:L(`tables/${r.id}`),children:[n("span",{children:[n("strong",{children:[r.name?`${A(r.name)}: `:"",H[r.game]]})," ",r.stake&&n(Ae,{...r.stake}),n("small",{children:$d(r)})]}),n("span",{class:r.status!=="finished"&&Td(r)?"tag urgent":"tag",children:Sd(r)})]}),o?.(r)]},r.id))}):n("p",{class:"soft",children:e?t:a("loading")})}var re=({id:e})=>({path:{book:e}}),Hl=e=>Object.fromEntries(e.balances.map(t=>[t.player,t.display_name])),kt=e=>e.balances.filter(({former:t,deleted:o})=>!t&&!o),Ko=({deleted:e})=>e?a("tag_for_a_deleted_account"):a("former_member"),tn=e=>e.max_stake?a("a_stake_is_at_most_amount",{amount:me(e.max_stake,e)}):a("a_stake_can_be_any_amount"),nn=e=>e?a("nobody_can_be_made"):a("the_treasurer_can_charge_any"),Yo=({amounts:e},{deleted:t})=>t.some(o=>o in e);function tt({amounts:e,from:t="",to:o="",amount:r},s,i){let _=l=>s[l]??a("another_member");return r?a("a_payment",{from:_(t),to:_(o),amount:me(r,i)}):Object.entries(e).map(([l,c])=>`${_(l)} ${me(c,i,!0)}`).join(" \xB7 ")}function Zo(e,t){return Object.entries(e).some(([r,s])=>s*t>0&&r!==T.get()?.id)?a("that_takes_effect_once_all"):a("that_costs_only_you_so")}var Qr=(e,t)=>gt(e.map(o=>t[o]??"")),Qo=({waiting_for:e,display_names:t})=>Qr(e,t);function Jr(e,t){let o=a("kind_of_line",{kind:e});return t==="Written off: the account was deleted"?a("written_off"):t?`${o}: ${A(t)}`:o}function Jo({table:e,round:t,forfeit:o,type:r,payment:s,reason:i,note:_}){return o?a("a_tables_forfeit"):e?a("round_round_of_a_table",{round:t}):Jr(r==="reversal"&&s?"payment-reversal":r,i??_)}var On=e=>a("reference_to_a_line",{title:Jo(e),time:ae(e.at)}),Xo=({id:e,former:t},o)=>t?g(y.GET("/v1/players/me/statement",{params:{query:{tz:At,book:e,...o}}})):g(y.GET("/v1/books/{book}/statement",{params:{...re({id:e}),query:{tz:At,...o}}})),ea=e=>Ne(t=>g(y.GET("/v1/books/{book}/proposals",{params:{...re(e),query:{status:"open",limit:100,cursor:t}}})));async function on(e,t){let o=await g(y.POST("/v1/books/{book}/proposals",{params:re(e),body:t}));return e.reload(),o.status==="open"?a("proposed",{names:Qo(o)}):a("it_is_entered_in_the_book")}function Ed(e,t){if(t==="name")return e.name;let o={maximumFractionDigits:4,useGrouping:!1};return e.max_stake?(e.max_stake/10**e.decimals).toLocaleString(at,o):""}function Vl({book:e,reload:t}){let[o,r]=C({}),s=_=>({name:_,value:o[_]?.typed??Ed(e,_),onInput:l=>r({...o,[_]:{from:e,...o[_],typed:l.currentTarget.value}})});async function i(_){let l={};o.name&&(l.name=_("name")),o.max_stake&&(l.max_stake=_("max_stake")?dt(_("max_stake"),e):null);let c=await g(y.GET("/v1/books/{book}",{params:re(e)})),p=h=>o[h]&&![o[h].from[h],l[h]].includes(c[h]),u=[p("name")&&a("the_book_is_now_called_name",{name:A(c.name)}),p("max_stake")&&tn(c)].filter(Boolean).join(" ");if(!(u&&!await N(a("another_device_has_changed_this"),u,a("replace_that_with_mine")))){if(_("needs_consent")){if(!await N(a("always_need_consent"),`${nn(!0)} ${a("this_cannot_be_undone")}`,a("turn_it_on")))return;l.needs_consent=!0}return await g(y.PATCH("/v1/books/{book}",{params:re(e),body:l})),r({}),t(),a("saved")}}return n("form",{onSubmit:j(i),children:[n("div",{class:"fields",children:[n(M,{label:a("name"),children:n("input",{dir:"auto",required:!0,maxLength:80,...s("name")})}),n(M,{label:a("highest_stake_in_unit",{unit:Ce(e.currency)}),children:n("input",{inputMode:"decimal",placeholder:a("no_limit"),...s("max_stake")})}),!e.needs_consent&&n(Xr,{})]}),n("button",{type:"submit",children:a("save")})]})}var Xr=({on:e})=>n("label",{class:"check",children:[n("input",{type:"checkbox",name:"needs_consent",defaultChecked:e})," ",a("always_need_the_consent")]});var es=({book:{id:e,invite:t}})=>t?n(ke,{label:a("invite_link"),text:Ze(`books/${e}`,{invite:t})}):null;function Lt(e){let{label:t,of:o,text:r,work:s,done:i}=e,_=o?`${t}: ${o}`:t,l=async()=>await N(_,r,t)&&s().then(()=>i);return n("button",{type:"button","aria-label":_,onClick:()=>$(async()=>await l()||null),children:t})}function Kl({book:e,reload:t}){let o={treasurer:T.use()?.id};return n("section",{class:"panel offer",children:[n("h2",{children:a("this_book_needs_a_treasurer")}),n("p",{children:a("its_treasurer_has_deleted_their_account")}),n(Lt,{label:a("become_the_treasurer"),text:a("you_then_run_the_book"),work:()=>g(y.PATCH("/v1/books/{book}",{params:re(e),body:o})).then(t),done:a("you_are_the_treasurer")})]})}function Yl({book:e,reload:t}){let o=T.use()?.id,[r,s]=[re(e),e.treasurer===o],i=l=>g(y.DELETE("/v1/books/{book}/members/{player}",{params:{path:{book:e.id,player:l}}})),_=({player:l,display_name:c,outstanding:p,deleted:u})=>n("div",{class:"row",children:[!u&&n(Lt,{label:a("make_treasurer"),of:c,text:a("they_then_run_the_book"),work:()=>g(y.PATCH("/v1/books/{book}",{params:r,body:{treasurer:l}})).then(t),done:a("name_is_the_treasurer",{name:c})}),n(Lt,{label:a("remove"),of:c,text:a("they_lose_the_book",{balance:De(p,e)}),work:()=>i(l).then(t),done:a("name_is_removed",{name:c})})]});return n("div",{class:"columns",children:[n("section",{class:"panel",children:[n("h2",{children:a("members")}),n("ul",{class:"list",children:e.balances.map(l=>n("li",{children:[n("strong",{children:l.display_name})," ",l.player===o&&n("span",{class:"tag",children:a("tag_for_you")})," ",l.player===e.treasurer&&!l.deleted&&n("span",{class:"tag gold",children:a("treasurer")}),(l.former||l.deleted)&&n("span",{class:"tag",children:Ko(l)}),s&&l.player!==o&&!l.former&&_(l)]},l.player))}),s&&kt(e).length===1?n(Lt,{label:a("close_this_book"),text:a("everybody_must_be_square"),work:()=>g(y.DELETE("/v1/books/{book}",{params:r})).then(()=>ee("books")),done:a("the_book_is_closed")}):n(Lt,{label:a("leave_this_book"),text:a("you_must_be_square"),work:()=>i("me").then(()=>ee("books")),done:a("you_have_left_the_book")})]}),n("section",{class:"panel",children:[n("h2",{children:a("newcomers")}),n("p",{children:e.closed?a("the_book_is_closed_to_newcomers"):a("anybody_who_has_the_invite")}),n(es,{book:e}),s&&n("div",{class:"row",children:[n(Lt,{label:a("get_a_new_link"),text:a("any_earlier_link_stops_working"),work:()=>g(y.POST("/v1/books/{book}/invite",{params:r})).then(t),done:a("there_is_a_new_invite_link")}),!e.closed&&n(Lt,{label:a("close_to_newcomers"),text:a("nobody_can_join_until"),work:()=>g(y.DELETE("/v1/books/{book}/invite",{params:r})).then(t),done:a("closed_to_newcomers")})]}),n("h2",{class:"later",children:a("settings")}),n("p",{children:[tn(e)," ",e.treasurer&&nn(e.needs_consent)]}),s&&n(Vl,{book:e,reload:t})]})]})}function Zl({book:e}){let t=T.use()?.id,o=qe({book:e.id,limit:10});return n("section",{class:"panel",children:[n("h2",{children:a("balances")}),n(ze,{label:a("each_members_balance"),children:n("table",{class:"figures amounts",children:[n("thead",{children:n("tr",{children:[n("th",{scope:"col",children:a("player")}),n("th",{scope:"col",children:a("won")}),n("th",{scope:"col",children:a("balance")})]})}),n("tbody",{children:e.balances.filter(({former:r,deleted:s,won:i,outstanding:_})=>!(r||s)||i||_).map(({player:r,display_name:s,won:i,outstanding:_,former:l,deleted:c})=>n("tr",{children:[n("th",{scope:"row",children:[s," ",r===t&&n("small",{children:[a("tag_for_you")," "]}),r===e.treasurer&&!c&&n("small",{children:a("treasurer")}),(l||c)&&n("small",{children:Ko({deleted:c})})]}),n("td",{children:me(i,e,!0)}),n("td",{children:De(_,e)})]},r))})]})}),n(es,{book:e}),n("h3",{children:a("tables")}),o.error?n(U,{error:o.error}):n(et,{tables:o.items,empty:a("none_yet")}),n(X,{more:o.more,children:a("show_earlier_tables")})]})}function ts(e){return Array.isArray(e)?`[${e.map(ts).join(",")}]`:e===null||typeof e!="object"?JSON.stringify(e):`{${Object.entries(e).sort(([o],[r])=>o<r?-1:1).map(([o,r])=>`${JSON.stringify(o)}:${ts(r)}`).join(",")}}`}var Ql=async e=>ur(new Uint8Array(await crypto.subtle.digest("SHA-256",e)));async function Jl(e){let t="0".repeat(64);for(let{hash:o,...r}of e)if(t=await Ql(new TextEncoder().encode(t+ts(r))),t!==o)return{ok:!1,detail:a("event_version_does_not_match",{version:r.version})};return{ok:!0,detail:a("the_hash_chain_of_length",{length:e.length})}}async function Xl(e){let t=String(e[0]?.data.commitment);for(let{data:o}of e.filter(({type:r})=>r==="seed_revealed")){let r=String(o.seed);if(await Ql(Uint8Array.from(r.match(/../g)??[],s=>Number.parseInt(s,16)))!==t)return{ok:!1,detail:a("seed_is_wrong",{round:Number(o.round)})};t=r}return{ok:!0,detail:a("every_seed_leads_back")}}var ta=({of:e})=>e?n("ul",{class:"findings",children:e.map(({ok:t,detail:o})=>n("li",{class:t?"":"trouble",children:[n("strong",{children:t?a("passed"):a("failed")})," ",o]},o))}):n("p",{children:a("checking")});function e_({table:e,exported:t,invite:o}){let{id:r}=e,s=P(()=>Promise.all([Jl(t.events),Xl(t.events)]),[r]),i=P(()=>g(y.GET("/v1/tables/{table}/audit",{params:Oe(r,o),fetch:it})),[r]),_=i.value?.ok&&(s.value??[]).every(({ok:l})=>l);return n("section",{class:"panel proof",children:[n("h2",{children:a("was_it_fair")}),i.value&&(s.value||!crypto.subtle)&&n("p",{class:_?"":"trouble",children:_?a("fair"):a("not_proved")}),n("details",{open:!_&&!!i.value,children:[n("summary",{children:a("the_checks")}),n("h3",{children:a("checked_by_this_browser")}),crypto.subtle?n(ta,{of:s.value}):n("p",{children:a("no_webcrypto")}),n("h3",{children:a("the_servers_audit")}),n(ta,{of:i.value?.checks})]}),i.value?.notes.map(l=>n("p",{children:l},l)),n("p",{children:Q("how_to_verify_a_table",{command:n("code",{children:"mazzo verify"})})}),n("button",{type:"button",onClick:()=>$(()=>Ee(`v1/tables/${r}/export`,o)),children:a("download_the_export")}),n(U,{error:i.error})]})}function t_({book:e}){let{value:t,error:o}=P(()=>g(y.GET("/v1/books/{book}/audit",{params:re(e),fetch:it})),[e.id]),r=t?.ok&&!t.unchecked;return n("section",{class:"panel narrow proof",children:[n("h2",{children:a("is_the_book_right")}),!t&&!o&&n("p",{role:"status",children:a("checking_every_line_and_every_table")}),t&&n(b,{children:[n("p",{class:r?"":"trouble",children:r?a("book_is_sound"):a("book_is_not_proved")}),n("details",{open:!r,children:[n("summary",{children:a("the_checks")}),n(ta,{of:t.checks})]}),t.notes.map(s=>n("p",{children:s},s))]}),n(U,{error:o}),n("p",{children:Q("how_to_verify_a_book",{command:n("code",{children:"mazzo verify --complete"})})}),n("div",{class:"row",children:[n("button",{type:"button",onClick:()=>$(()=>Ee(`v1/books/${e.id}/bundle`)),children:a("download_the_bundle")}),n("button",{type:"button",onClick:()=>$(()=>Ee(`v1/books/${e.id}/receipt`)),children:a("download_a_receipt")})]})]})}var Cd=50,Ad={xlsx:a("download_spreadsheet"),csv:a("download_csv")},na=(e,{names:t})=>({...e.display_names,...t}),oa=({url:e,range:t})=>n("div",{class:"row",children:Object.entries(Ad).map(([o,r])=>n("button",{type:"button",onClick:()=>$(()=>Ee(`${e}?${new URLSearchParams({...t,tz:At,format:o})}`)),children:r},o))});function aa({ledger:e,version:t}){let[o,r]=An("period",{from:"",to:""}),s=Object.fromEntries(Object.entries(o).filter(([,i])=>i));return n("section",{class:"panel statement",children:[n("h2",{children:a("statement")}),n("div",{class:"row end",children:[["from","to"].map(i=>n(M,{label:i==="from"?a("from"):a("until"),children:n("input",{type:"date",value:o[i],onChange:_=>r({...o,[i]:_.currentTarget.value})})},i)),e.former?n(oa,{url:"v1/players/me/statement",range:{...s,book:e.id}}):n(oa,{url:`v1/books/${e.id}/statement`,range:s})]}),n(Id,{ledger:e,version:t,range:s},o)]})}function xd({ledger:e,version:t},o){let[r,s]=C([]),[i,_]=C(null),[l,c]=C(),p=v=>Xo(e,{...o,...v}),u=v=>s(S=>[...new Map([...S,...v].map(I=>[I.version,I])).values()].sort((I,z)=>z.version-I.version));async function h(v){let S=await p({order:"newest",limit:Cd,cursor:v});return u(S.items),c(S),_(S.next),S}let[m,d]=An(`lines ${o.from} ${o.to}`,1),f=async v=>u(await Ne(S=>p({from:v,cursor:S}))),{error:w}=P(()=>r[0]&&!o.from&&!o.to?f(r[0].at):$n(h,m).then(()=>{}),[t]);return{lines:r,ends:l,error:w,more:i?()=>$(()=>h(i).then(()=>d(m+1))):void 0}}var n_=(e,t)=>`${On(t)}: ${tt(t,na(t,e),e)}.`;async function Pd(e,t){let o=`${n_(e,t)} ${a("you_ask_to_undo_it")} ${Zo(t.amounts,1)}`,r=await Yt(a("dispute_this_line"),o,a("dispute_it"),{label:a("what_is_wrong_with_it"),maxLength:200});if(r!==void 0)return on(e,{kind:"reversal",line:t.id,reason:r||a("no_reason_given")})}function Rd({ledger:e,reversal:t,shown:o}){let r={book:e.id,proposal:t.id},s=()=>g(y.GET("/v1/books/{book}/proposals/{proposal}",{params:{path:r}})),i=P(async()=>o?void 0:s(),[]).value,_=o??i?.disputed_line;return _?n("small",{children:a("undoes_line",{line:On(_)})}):null}async function Md(e,t){let o=`${n_(e,t)} ${a("that_will_be_owed_again")}`;if(!await N(a("reverse_this_payment"),o,a("reverse_it")))return;let r={book:e.id,payment:t.id};return await g(y.POST("/v1/books/{book}/payments/{payment}/reversal",{params:{path:r}})),e.reload(),a("the_payment_is_reversed")}function Id({range:e,...t}){let[o,{ledger:r}]=[T.use()?.id??"",t],{lines:s,ends:i,more:_,error:l}=xd(t,e),c=new Set(s.map(({reverses:u})=>u));function p(u){if(u.reversed||c.has(u.id))return n("span",{class:"tag",children:a("reversed")});if(r.proposals.some(m=>m.line===u.id))return n("span",{class:"tag urgent",children:a("disputed")});if(r.closedForGood||Yo(u,r))return null;let h=u.type==="payment"&&!r.former&&r.mayEnter(u.from,u.to);return u.type!=="reversal"&&(h||!!u.amounts[o])&&n("button",{type:"button",onClick:()=>$(()=>(h?Md:Pd)(r,u)),children:h?a("reverse"):a("dispute")})}return n(b,{children:[n(U,{error:l}),i&&(e.from||e.to)&&n(Od,{...i,ledger:r}),n("ul",{class:"list",children:s.map(u=>n("li",{class:"row spread",children:[n("div",{children:[n("strong",{children:n(Nd,{line:u})}),n("small",{children:[ae(u.at),u.entered_by&&a("by_name",{name:na(u,r)[u.entered_by]}),u.approved_by.length>0&&a("approved_by_names",{names:Qr(u.approved_by,na(u,r))}),u.game&&H[u.game],u.played_at&&a("played_on_date",{date:xt(u.played_at)})].filter(Boolean).join(" \xB7 ")}),u.reverses&&n(Rd,{ledger:r,reversal:u,shown:s.find(({id:h})=>h===u.reverses)}),tt(u,na(u,r),r)]}),p(u)]},u.id))}),n(X,{more:_,children:a("show_earlier_lines")})]})}var Od=({opening:e,closing:t,ledger:o})=>n(ze,{label:a("balances_at_both_ends"),children:n("table",{class:"figures amounts",children:[n("thead",{children:n("tr",{children:[n("th",{scope:"col",children:a("player")}),n("th",{scope:"col",children:a("opening")}),n("th",{scope:"col",children:a("closing")})]})}),n("tbody",{children:t.map(({player:r,outstanding:s},i)=>n("tr",{children:[n("th",{scope:"row",children:o.names[r]??a("you")}),n("td",{children:De(e[i]?.outstanding??0,o)}),n("td",{children:De(s,o)})]},r))})]})}),Nd=({line:e})=>e.table?n("a",{href:e.forfeit?L(`tables/${e.table}`):L(`replays/${e.table}`,{round:e.round}),children:Jo(e)}):Jo(e);var ra=()=>Ne(e=>g(y.GET("/v1/books",{params:{query:{cursor:e,limit:100}}}))),Ld=1e4,zd=20,ns=e=>g(y.GET("/v1/players/me/balances",{params:{query:{...e,limit:zd}}}));function a_(e){let t=de([]);async function o(r){let{balances:s,books:i,next:_}=await ns({cursor:r,waiting:e});return t.current=s,{items:i,next:_??null}}return{...Pe("books",o,[],Ld),totals:t.current}}var r_=({books:e})=>n("ul",{class:"list",children:e.map(t=>n("li",{children:n("a",{href:L(`books/${t.book}`),children:[n("span",{children:[n("strong",{children:A(t.name)}),n("small",{children:[t.former&&`${t.has_members?a("no_longer_a_member"):a("closed")} \xB7 `,De(t.outstanding,t,!0)]})]}),t.proposals_waiting>0&&n("span",{class:"tag urgent",children:a("proposals_waiting_to_approve",{proposals_waiting:t.proposals_waiting})})]})},t.book))});function s_(){let{items:e,more:t}=a_(!0);return e?.length?n("section",{class:"panel",children:[n("h2",{children:a("waiting_for_your_approval")}),n(r_,{books:e}),n(X,{more:t,children:a("older_books")})]}):null}var o_=(e,t)=>n("strong",{children:n(Ae,{amount:Math.abs(e),currency:t})});function i_(){let{items:e=[],totals:t,more:o,error:r}=a_();async function s(i){let _={name:i("name"),currency:i("currency"),needs_consent:!!i("needs_consent")};ee(`books/${(await g(y.POST("/v1/books",{body:_}))).id}`)}return n("div",{class:"columns",children:[n("section",{class:"panel",children:[n(F,{children:a("my_books")}),n("p",{class:"soft",children:a("a_book_is_a_groups")}),n(U,{error:r}),t.filter(({outstanding:i})=>i).map(({currency:i,outstanding:_})=>n("p",{children:_<0?Q("in_all_you_owe_amount",{amount:o_(_,i)}):Q("in_all_you_are_owed_amount",{amount:o_(_,i)})},i)),n(r_,{books:e.filter(i=>!i.former||i.outstanding||i.proposals_waiting)}),o&&n("p",{children:n(X,{more:o,children:a("older_books")})}),e.length>0&&n(b,{children:[n("h2",{children:a("my_lines_in_all_my_books")}),n(oa,{url:"v1/players/me/statement"})]})]}),n("form",{class:"panel",onSubmit:j(s),children:[n("h2",{children:a("open_a_book")}),n("div",{class:"fields",children:[n(M,{label:a("name"),children:n("input",{name:"name",dir:"auto",required:!0,maxLength:80,placeholder:a("thursday_club")})}),n(Vo,{})]}),n(Xr,{on:!0}),n("p",{class:"soft",children:a("about_consent")}),n("button",{type:"submit",class:"primary",children:a("open_book")})]})]})}function l_(e){throw K(e,"not_found")?new Error(a("that_invite_link_does_not_work")):e}function Nn({id:e,invite:t,joined:o,otherwise:r}){let s={...re({id:e}),header:{Invite:t}},{value:i,error:_}=P(()=>g(y.GET("/v1/books/{book}/invitation",{params:s})).catch(l_),[t]);async function l(p){await ye(p),await g(y.POST("/v1/books/{book}/members",{params:re({id:e}),body:{invite:t}})).catch(l_),o?.()}if(_&&r)return r;if(!i)return n(oe,{error:_});let c={count:i.members,currency:Ce(i.currency),treasurer:A(i.treasurer_name)};return n("section",{class:"panel narrow",children:[n(F,{children:a("invitation_to_a_book",{name:A(i.name)})}),n("p",{children:[a("facts_of_a_book",c)," ",tn(i)," ",nn(i.needs_consent)]}),n("p",{class:"soft",children:a("what_a_book_is")}),n("form",{class:"row end",onSubmit:j(l),children:[n(ge,{}),n("button",{type:"submit",class:"primary",children:a("join_the_book")})]}),!T.get()&&n(b,{children:[n("h2",{children:a("played_here_before")}),n(Ot,{})]})]})}var Fd=50;async function sa(e,t){let o=c=>Object.keys({...t,...c.amounts}).every(p=>t[p]===c.amounts[p]),[r,{items:s}]=await Promise.all([ea(e),Xo(e,{order:"newest",limit:Fd})]),i=s.find(c=>o(c)&&c.type!=="reversal"&&!c.reversed),_=r.some(o)?a("the_same_is_already_waiting"):i&&a("the_same_was_entered_on_time",{time:ae(i.at)}),l=qi(`/books/${e.id}/`)?a("repeat_of_an_attempt"):a("counts_twice");return _&&n("p",{class:"trouble",children:[_," ",l]})}function __({book:e,ledger:t}){let[o,r]=C(!0),s=kt(e);async function i(_){let l={};for(let{player:d,display_name:f}of s){let[w,v]=["won","lost"].map(S=>_(`${S} ${d}`).replace(/^[0.,]+$/,""));if(w&&v)throw new Error(a("fill_in_what_name_won",{name:f}));(w||v)&&(l[d]=w?dt(w,e):-dt(v??"",e))}let c=Object.values(l).reduce((d,f)=>d+f,0);if(!Object.keys(l).length)throw new Error(a("fill_in_who_won"));if(c){let d={amount:me(Math.abs(c),e),moreWon:c>0};throw new Error(a("wins_and_losses_differ",d))}let p=n(b,{children:[await sa(t,l),n("p",{children:[tt({amounts:l},t.names,e),". ",Zo(l,-1)]})]});if(!await N(a("propose_this"),p,a("propose_it")))return;let u={amounts:l,reason:_("reason"),played_at:_("played_at")||void 0},h=_("game")||void 0,m=await on(t,o?{kind:"result",game:h,...u}:{kind:"adjustment",...u});return ee(`books/${e.id}`),m}return n("form",{class:"panel narrow",onSubmit:j(i),children:[n("h2",{children:a("a_game_played_elsewhere")}),n("div",{class:"fields pairs",children:[n(M,{label:a("what_it_was"),children:n("select",{name:"game",onChange:_=>r(_.currentTarget.value!=="adjustment"),children:[Object.entries(H).map(([_,l])=>n("option",{value:_,children:l},_)),n("option",{value:"",children:a("another_game")}),n("option",{value:"adjustment",children:a("no_game")})]})}),n(M,{label:a("when"),children:n("input",{name:"played_at",type:"date"})})]}),n(M,{label:a("description"),children:n("input",{name:"reason",dir:"auto",required:!0,maxLength:200,placeholder:a("at_annas_kitchen_table")})}),n("table",{class:"figures entry",children:[n("thead",{children:n("tr",{children:[n("th",{scope:"col",children:a("in_unit",{unit:Ce(e.currency)})}),n("th",{scope:"col",children:a("won")}),n("th",{scope:"col",children:a("lost")})]})}),n("tbody",{children:s.map(({player:_,display_name:l})=>n("tr",{children:[n("th",{scope:"row",children:l}),["won","lost"].map(c=>n("td",{children:n("input",{name:`${c} ${_}`,"aria-label":a("won_or_lost_by",{name:l,way:c}),inputMode:"decimal"})},c))]},_))})]}),n("button",{type:"submit",class:"primary",children:a("propose")})]})}async function c_(e,t){let o=tt({...t,amounts:{}},e.names,e),r=await sa(e,{[t.from]:t.amount,[t.to]:-t.amount}),s=_=>n(b,{children:[r,n("p",{children:_})]});if(!e.mayEnter(t.to,t.from)){let _=a("counts_once_confirmed",{what:o,name:e.names[t.to]});return await N(a("ask_for_this_to_be_confirmed"),s(_),a("ask"))?on(e,{kind:"payment",...t}):null}if(!await N(a("record_this_payment"),s(`${o}.`),a("record_it")))return;let i=await g(y.POST("/v1/books/{book}/payments",{params:re(e),body:t}));return e.reload(),a("recorded_on_time",{time:ae(i.at),what:o})}async function Dd(e,t){let{names:o}=e,r={from:o[t.from],to:o[t.to],amount:me(t.amount,e)},s=a("about_a_write_off",r);if(await N(a("write_off_this_debt"),s,a("write_it_off")))return await g(y.POST("/v1/books/{book}/write-offs",{params:re(e),body:t})),e.reload(),a("the_debt_is_written_off")}function os({ledger:e}){let t=T.use()?.id,{names:o,transfers:r,deleted:s}=e,i=Object.keys(o).filter(h=>!s.includes(h)),_=r.find(({from:h,to:m})=>(h===t||m===t)&&i.includes(h)&&i.includes(m));async function l(h,m){let d=dt(h("amount"),e),f=await c_(e,{from:h("from"),to:h("to"),amount:d,note:h("note")||void 0});return f&&m.reset(),f}let c=(h,m,d)=>n(M,{label:m,children:n("select",{name:h,children:i.toSorted((f,w)=>+(w===d)-+(f===d)).map(f=>n("option",{value:f,children:o[f]},f))})}),p=({from:h,to:m})=>e.proposals.reduce((d,f)=>d+(f.kind==="payment"&&f.from===h&&f.to===m?f.amount??0:0),0);function u(h){let{from:m,to:d}=h;if(s.includes(m)||s.includes(d))return(s.includes(d)?m===t||e.isTreasurer:e.mayEnter(d,m))?n("button",{type:"button",onClick:()=>$(()=>Dd(e,h)),children:a("write_off")}):n("span",{class:"tag",children:a("deleted_account")});let f={...h,amount:h.amount-p(h)};return f.amount<=0?n("span",{class:"tag",children:a("to_be_confirmed")}):(m===t||e.mayEnter(d,m))&&n("button",{type:"button",class:"primary",onClick:()=>$(()=>c_(e,f)),children:m===t?a("i_have_paid"):a("mark_as_paid")})}return n("section",{class:"panel",children:[n("h2",{children:a("who_should_pay_whom")}),!r.length&&n("p",{role:"status",children:a("everybody_is_square")}),n("ul",{class:"list",children:r.map(h=>n("li",{class:"row spread",children:[n("span",{children:[Q("from_pays_to_amount",{from:o[h.from],to:o[h.to],amount:n("strong",{children:me(h.amount,e)})}),p(h)>0&&p(h)<h.amount&&n("small",{children:a("part_to_be_confirmed",{amount:me(p(h),e)})})]}),u(h)]},h.from+h.to))}),i.length>1&&n(b,{children:[n("h3",{children:a("record_another_amount")}),n("form",{onSubmit:j(l),children:[n("div",{class:"fields pairs",children:[c("from",a("paid_by"),_?.from??i.find(h=>h!==t)),c("to",a("paid_to"),_?.to??t),n(M,{label:a("amount_in_unit",{unit:Ce(e.currency)}),children:n("input",{name:"amount",inputMode:"decimal",required:!0})}),n(M,{label:a("note"),children:n("input",{name:"note",dir:"auto",maxLength:200,placeholder:a("optional")})})]}),n("button",{type:"submit",children:a("record_payment")})]})]})]})}function as(e,t){let{disputed_line:o,display_names:r}=e;return o?a("to_undo_line",{line:On(o),amounts:tt(o,r,t)}):tt(e,r,t)}function u_({proposal:e,ledger:t,state:o}){let{kind:r,game:s,played_at:i,reason:_,note:l,display_names:c,proposed_by:p,at:u}=e;return n("div",{children:[n("strong",{children:Jr(r==="reversal"?"dispute":r,_??l)}),n("small",{children:[s&&H[s],i&&a("played_on_date",{date:xt(i)}),a("proposed_by",{name:c[p],time:ae(u)}),o].filter(Boolean).join(" \xB7 ")}),as(e,t)]})}function rs({ledger:e}){let t=T.use()?.id??"",o=_=>Number(_.waiting_for.includes(t)),r=({id:_})=>({path:{book:e.id,proposal:_}});async function s(_){let l=me(-(_.amounts[t]??0),e),c=_.kind==="payment"?a("you_confirm_that_you_got_cost",{cost:l}):a("it_costs_you_cost",{cost:l});if(!await N(a("approve_this"),`${as(_,e)}. ${c}.`,a("approve_it")))return;let p=await g(y.POST("/v1/books/{book}/proposals/{proposal}/approval",{params:r(_)}));return e.reload(),p.status==="open"?a("approved",{names:Qo(p)}):a("it_is_entered_in_the_book")}async function i(_){let l=_.proposed_by===t,c=`${as(_,e)}. ${a("it_will_not_be_entered")}`,p=a("withdraw_or_reject_it",{own:l});if(await N(a("withdraw_or_reject_this",{own:l}),c,p))return await g(y.POST("/v1/books/{book}/proposals/{proposal}/rejection",{params:r(_)})),e.reload(),a("it_will_not_be_entered")}return e.proposals.length?n("section",{class:"panel offer",children:[n("h2",{children:e.proposals.some(o)?a("waiting_for_you"):a("waiting_for_approval")}),n("ul",{class:"list",children:e.proposals.toSorted((_,l)=>o(l)-o(_)).map(_=>{let l=_.proposed_by===t?a("withdraw"):(_.amounts[t]??0)<0&&a("reject"),c=Yo(_,e)||e.deleted.includes(_.proposed_by),p=c?a("cannot_be_entered"):o(_)&&_.waiting_for.length===1?a("waiting_for_you"):a("waits_for_names",{names:Qo(_)});return n("li",{children:[n(u_,{proposal:_,ledger:e,state:p}),n("div",{class:"row",children:[!!o(_)&&!c&&n("button",{type:"button",class:"primary",onClick:()=>$(()=>s(_)),children:a("approve")}),l&&n("button",{type:"button",onClick:()=>$(()=>i(_)),children:l})]})]},_.id)})})]}):null}function qd({rejected_by:e,proposed_by:t,display_names:o}){return e?e===t?a("withdrawn"):a("rejected_by_name",{name:o[e]}):a("entered_in_another_way")}function ss({ledger:e}){let t=i=>g(y.GET("/v1/books/{book}/proposals",{params:{...re(e),query:{status:"rejected",limit:3,cursor:i}}})),{items:o,more:r,error:s}=Pe("rejected proposals",t,[e.proposals.length]);return o?.length?n("section",{class:"panel",children:[n("h2",{children:a("not_entered")}),n("ul",{class:"list",children:o.map(i=>n("li",{children:n(u_,{proposal:i,ledger:e,state:qd(i)})},i.id))}),n(X,{more:r,children:a("show_earlier_proposals")})]}):n(U,{error:s})}var Ud=2e3,Bd={"":a("owed"),lines:a("lines"),game:a("add_a_game"),members:a("members"),audit:a("audit")};async function Gd(e){let t=re({id:e}),o=await ea({id:e}),r=await g(y.GET("/v1/books/{book}",{params:t})).catch(J("not_found"));return{proposals:o,book:r,own:r?void 0:(await ns({book:e})).books[0]}}function d_({id:e,invite:t,view:o}){let r=T.use()?.id,{value:s,error:i,reload:_}=P(()=>Gd(e),[e],Ud),{book:l,own:c,proposals:p=[]}=s??{};if(l){let m=l.treasurer===r,d=m&&!l.needs_consent,f=E=>l.balances.some(({player:I,former:z})=>I===E&&z),w=(E,I)=>E===r||d&&I!==r&&!f(E),v=l.balances.filter(E=>E.deleted).map(E=>E.player),S={...l,names:Hl(l),deleted:v,proposals:p,mayEnter:w,isTreasurer:m,reload:_};return n(Wd,{book:l,ledger:S,view:o})}if(!c)return t&&K(i,"not_found")?n(Nn,{id:e,invite:t,joined:_}):n(oe,{error:i});let u=m=>m===r,h=n(jd,{own:c,ledger:{...c,id:e,closedForGood:!c.has_members,deleted:c.deleted_players,names:{[r??""]:A(T.get()?.name),...c.display_names},proposals:p,mayEnter:u,reload:_}});return t?n(Nn,{id:e,invite:t,joined:_,otherwise:h},"again"):h}function Wd({book:e,ledger:t,view:o}){return n(b,{children:[n("div",{class:"bar",children:[n(F,{children:A(e.name)}),n("span",{class:"gap"}),n("a",{class:"button primary",href:L("new",{book:e.id}),children:a("new_table_in_this_book")})]}),n("nav",{class:"tabs","aria-label":a("this_book"),children:Object.entries(Bd).map(([r,s])=>n("a",{href:L(`books/${e.id}`,{view:r||null}),"aria-current":r===o&&"page",children:s},r))}),e.treasurer&&t.deleted.includes(e.treasurer)&&n(Kl,{book:e,reload:t.reload}),o==="game"?n(__,{book:e,ledger:t}):o==="members"?n(Yl,{book:e,reload:t.reload}):o==="lines"?n(aa,{version:e.version,ledger:t}):o==="audit"?n(t_,{book:e}):n(b,{children:[n(rs,{ledger:t}),n("div",{class:"columns",children:[e.balances.length>1&&n(os,{ledger:t}),n(Zl,{book:e})]}),n(wt,{}),n(ss,{ledger:t}),n(aa,{version:e.version,ledger:t})]})]})}var jd=({own:e,ledger:t})=>n(b,{children:[n("section",{class:"panel",children:[n(F,{children:A(e.name)}),n("p",{children:[e.has_members?a("you_are_no_longer"):a("this_book_is_closed")," ",De(e.outstanding,e,!0),"."]})]}),n(rs,{ledger:t}),e.transfers.length>0&&n(os,{ledger:t}),n(ss,{ledger:t}),n(aa,{version:e.outstanding,ledger:t})]});function m_({query:e}){let t=T.use()?.id,o=["game","opponent","book","since","until"].flatMap(v=>e.get(v)?[[v,e.get(v)]]:[]),r=Object.fromEntries(o),s={...r,player:"me",status:"finished",tz:At},i=v=>g(y.GET("/v1/tables",{params:{query:{...s,cursor:v}}})),{items:_,more:l,error:c}=Pe("games",i,[String(e)]),p=P(ra,[]).value??[],[u,h]=C({});D(()=>{let v=(_??[]).flatMap(({seats:S})=>S.flatMap(E=>E&&!E.bot?[E]:[]));h(S=>({...S,...Object.fromEntries(v.map(E=>[E.player,E.display_name]))}))},[_]);let m=p.flatMap(({balances:v})=>v.map(S=>[S.player,S.display_name])),d=Object.entries({...Object.fromEntries(m),...u}).filter(([v])=>v!==t),f=v=>({value:r[v]??"",onChange:({currentTarget:S})=>location.replace(L("games",{...r,[v]:S.value||null}))}),w=(v,S,E)=>n(M,{label:S,children:n("select",{...f(v),children:[["",a("any")],...E].map(([I,z])=>n("option",{value:I,children:z},I))})});return n("section",{class:"panel",children:[n(F,{children:a("my_games")}),n("details",{open:o.length>0||innerWidth>600,children:[n("summary",{children:a("filters")}),n("div",{class:"fields pairs",children:[w("game",a("game"),Object.entries(H)),w("opponent",a("played_with"),d.toSorted((v,S)=>v[1].localeCompare(S[1]))),n(M,{label:a("from"),children:n("input",{type:"date",...f("since")})}),n(M,{label:a("until"),children:n("input",{type:"date",...f("until")})}),w("book",a("book"),p.map(({id:v,name:S})=>[v,A(S)]))]})]}),n(U,{error:c}),!c&&!_?.length&&n("p",{class:"soft",children:_?a("no_finished_game_fits"):a("loading")}),!c&&!!_?.length&&n(b,{children:[n("div",{class:"row end",children:n("button",{type:"button",onClick:()=>$(()=>Ee(`v1/exports?${new URLSearchParams(s)}`)),children:a("download_them_all")})}),n("p",{class:"soft",children:a("press_a_game_to_replay_it")}),n("ul",{class:"list",children:_.map(v=>n(Hd,{table:v},v.id))}),n(X,{more:l,children:a("show_earlier_games")})]})]})}function Hd({table:e}){let{id:t,name:o,game:r,stake:s,round:i,reason:_}=e,l=Nt(e),c=Xe(e).find(({player:d})=>d===T.get()?.id),[p,u]=[c?.total??0,c?.won],h=l.length,m=u?a("i_won",{count:h}):h?a("others_won",{names:Me(l),count:h}):a("no_winner",{reason:_});return n("li",{children:n("a",{href:L(`${i?"replays":"tables"}/${t}`),children:[n("span",{children:[n("strong",{children:[o&&`${A(o)}: `,H[r]]})," \xB7 ",m,n("small",{children:[Xe(e).map(d=>d.display_name).join(", ")," ","\xB7 ",ae(e.created_at)]})]}),c&&i>0&&n("span",{class:u?"tag gold":"tag",children:s?n(Ae,{amount:p*s.amount,currency:s.currency,sign:!0}):a("count_of_stakes",{figure:Ke(p),count:Math.abs(p)})})]})})}var is={D:"denari",C:"coppe",S:"spade",B:"bastoni"},ia={chiamo:{means:a("chiamo_means")},mediatore:{means:a("mediatore_means")},solo:{means:a("solo_means")},solissimo:{means:a("solissimo_means")},arcisolissimo:{means:a("arcisolissimo_means")}},la={solo:12,solissimo:16,arcisolissimo:18};function _a(e,t){return e==="chiamo"?a("chiamo_pays"):e==="mediatore"?a("mediatore_pays"):String(3*{...la,...t?.payouts}[e])}var mt={knock:{name:a("signal_knock"),means:a("knock_means")},fly:{name:a("signal_fly"),means:a("fly_means")},stroke:{name:a("signal_stroke"),means:a("stroke_means")}},Ue=e=>a("name_of_a_card",{rank:e.charAt(0).replace("1","A"),suit:is[e.charAt(1)]});function ca({score:e,round:t,options:o}){let r=e.deals+ +(e.rounds.at(-1)?.round!==t);return a("which_deal",{deal:r,deals:o.deals??0})}var p_=e=>`${e<3&&e?"":Math.floor(e/3)}${["","\u2153","\u2154"][e%3]}`;var ls="#2b2118",pt="#e9b62c",Vd="#f6cfa6",Kd={D:"#9a6400",C:"#b3261e",S:"#1d4f9c",B:"#256b2d"},Yd={D:()=>n(b,{children:[n("circle",{r:"16",fill:pt}),n("circle",{r:"11.5",fill:"#fbe08a","stroke-width":".7"}),n("path",{d:"M0-10 2.3-5.5 7-7 5.5-2.3 10 0 5.5 2.3 7 7 2.3 5.5 0 10-2.3 5.5-7 7-5.5 2.3-10 0-5.5-2.3-7-7-2.3-5.5Z",fill:"#c9780a",stroke:"none"}),n("circle",{r:"2.8",fill:"#fbe08a",stroke:"none"})]}),C:()=>n(b,{children:[n("path",{d:"M-2.5 2h5v9q1 4 8 5v3h-21v-3q7-1 8-5Z",fill:pt}),n("path",{d:"M-14-15h28q0 19-14 19t-14-19Z",fill:"#d1342a"}),n("path",{d:"M-15-19h30v4h-30ZM-12-7h24l-1.5 3h-21Z",fill:pt})]}),S:()=>n(b,{children:[n("path",{d:"M0-23 5-15 3.5 9h-7L-5-15Z",fill:"#6fa3e6"}),n("path",{d:"M0-17V8","stroke-width":".6"}),n("path",{d:"M-2 12h4v7h-4Z",fill:"#1d4f9c"}),n("path",{d:"M-11 6q11 5 22 0v4q-11 5-22 0Z",fill:pt}),n("circle",{cy:"20.5",r:"2.8",fill:pt})]}),B:()=>n("g",{transform:"rotate(12)",children:[n("path",{d:"M-2.5 21Q-3 2-8-13q-1-10 8-10t8 10Q3 2 2.5 21q-2.5 3-5 0Z",fill:"#3f9144"}),n("path",{d:"M-6-7q6 3 12 0l-1 4q-5 3-10 0ZM-3 13h6v3h-6Z",fill:pt,"stroke-width":".7"}),n("path",{d:"M-3-17q3 1 2 5m4-3v3",fill:"none","stroke-width":".8"})]})},Zd={1:[2.1,50,82],2:[1.25,52,51,52,113],3:[1,56,42,34,108,68,108],4:[.92,35,66,67,66,35,112,67,112],5:[.76,33,60,69,60,51,86,33,112,69,112],6:[.7,38,52,66,52,38,85,66,85,38,118,66,118],7:[.62,52,32,38,60,66,60,38,90,66,90,38,120,66,120]},h_=({y:e})=>n(b,{children:[n("circle",{cx:"46",cy:e,r:"12",fill:Vd}),n("path",{d:`M41.5 ${e-1}v1.5m9-1.5v1.5`,"stroke-width":"2","stroke-linecap":"round"})]}),Qd={R:e=>n(b,{children:[n("path",{d:"M20 136q2-52 26-58 24 6 26 58Z",fill:e}),n("path",{d:"M41 82h10l3 54H38Z",fill:"#fff6df"}),n(h_,{y:66}),n("path",{d:"M35 70q11 5 22 0 0 17-11 21-11-4-11-21Z",fill:"#e8e2d6"}),n("path",{d:"M33 58 30 38l9 9 7-13 7 13 9-9-3 20Z",fill:pt})]}),C:e=>n(b,{children:[n("path",{d:"M54 50q24 10 20 72H60Z",fill:e}),n("path",{d:"M28 128q0-20 15-37-8 1-13 7-9 1-11-8 8-10 14-25 3-8 10-11l2-11 8 9q17 12 13 76Z",fill:"#c8955c"}),n("path",{d:"m25 82 9 12m-5-15 28-14",fill:"none",stroke:e,"stroke-width":"2.5"}),n("circle",{cx:"40",cy:"67",r:"1.8",fill:ls}),n("path",{d:"M23 128h52v8H23Z",fill:e})]}),F:e=>n(b,{children:[n("path",{d:"M36 112h8v20h-2v4H31l5-5Zm12 0h8v19l5 5H50v-4h-2Z",fill:pt}),n("path",{d:"M27 114q1-32 19-37 18 5 19 37Z",fill:e}),n("path",{d:"M30 98h32v5H30Z",fill:pt}),n(h_,{y:66}),n("path",{d:"M43 72q3 2 6 0",fill:"none"}),n("path",{d:"M52 52q4-15 17-15-2 13-17 15Z",fill:"#fff6df"}),n("path",{d:"M31 61q0-13 16-12t14 11q-15-4-30 1Z",fill:e})]})};function Be({card:e}){let[t,o]=[e.charAt(0),e.charAt(1)],r=Kd[o]??ls,s=(c,p,u)=>n("g",{transform:`translate(${c} ${p}) scale(${u})`,children:Yd[o]?.()},`${c} ${p}`),[i,..._]=Zd[t]??[.72,79,92],l=n("text",{x:"14",y:"25","text-anchor":"middle","font-size":"24","font-weight":"700","font-family":"Georgia, serif",fill:r,stroke:"none",children:t==="1"?"A":t});return n("svg",{class:"card",viewBox:"0 0 100 160",role:"img","aria-label":Ue(e),stroke:ls,"stroke-linejoin":"round",children:[n("rect",{x:".5",y:".5",width:"99",height:"159",rx:"9",fill:"#fffaf0",stroke:"#b9ab90"}),Qd[t]?.(r),_.flatMap((c,p)=>p%2?[]:[s(c,_[p+1]??0,i)]),l,s(14,40,.46),n("g",{transform:"rotate(180 50 80)",children:l})]})}var an=({cards:e,label:t})=>n("figure",{class:"card-row",children:[n("figcaption",{children:t}),n("div",{children:e.map(o=>n(Be,{card:o},o))})]});var Jd=["M26 62q-4-46 24-46t24 46Z","M30 44q0-28 20-28t20 28q14 0 12 22-10 0-13-16H31q-3 16-13 16-2-22 12-22Z","M29 48q-2-20 4-26a9 9 0 1 1 10-6q7-2 14 0a9 9 0 1 1 10 6q6 6 4 26Z","M27 50 22 28l9 2 1-16 10 6 8-12 8 12 10-6 1 16 9-2-5 22Z"],Xd=["#fbd9bd","#eebb93","#c98d61","#96603f"],em={buff:"M50 10 70 32H58v8H42v-8H30ZM42 45h16v5H42Zm0 9h16v4H42Z",spell:"m50 8 6 20 20 6-20 6-6 20-6-20-20-6 20-6Zm26 2 2 6 6 2-6 2-2 6-2-6-6-2 6-2Z",trap:"M24 32a26 22 0 0 1 52 0l-7-8-6 9-6-10-7 11-7-11-6 10-6-9Zm0 6 7 8 6-8 6 9 7-9 7 9 6-9 6 8 7-8a26 22 0 0 1-52 0Z"},tm={buff:25,spell:160,trap:270};function ua({id:e,kind:t}){let o=[...e].reduce((i,_)=>(i*31+_.charCodeAt(0))%1000003,7),r=t==="mei"?o%360:(tm[t]??0)+o%30,s=`hsl(${r} 62% 44%)`;return n("svg",{class:"art",viewBox:"0 0 100 68",preserveAspectRatio:"xMidYMid slice","aria-hidden":"true",children:[n("rect",{width:"100",height:"68",fill:`hsl(${r} 75% 86%)`}),n("circle",{cx:"50",cy:"38",r:"36",fill:"#fff",opacity:".45"}),t==="mei"?n(b,{children:[n("path",{d:Jd[(o>>3)%4],fill:s}),n("path",{d:"M32 68q2-12 18-12t18 12Z",fill:`hsl(${r+150} 55% 38%)`}),n("ellipse",{cx:"50",cy:"40",rx:"17",ry:"17.5",fill:Xd[(o>>6)%4]}),n("path",{d:"M32 39q0-19 18-19t18 19q-9-3-13-11-8 9-23 11Z",fill:s}),n("path",{d:"M43 41v3m14-3v3",stroke:"#2b2118","stroke-width":"3.5","stroke-linecap":"round"}),n("path",{d:"M46.5 50q3.5 3 7 0",stroke:"#7a2e2e","stroke-width":"1.5","stroke-linecap":"round",fill:"none"})]}):n("path",{d:em[t],fill:s})]})}var nm=4e3;function rn(){async function e(){let[{items:s},i]=await Promise.all([g(y.GET("/v1/seek-pools")),jr()]),_=l=>l.waiting-i.filter(c=>_s(c,l)).length;return{mine:i,pools:s.map(l=>({...l,waiting:_(l)})).filter(({waiting:l})=>l>0)}}let{value:t,error:o,reload:r}=P(e,[],nm);return{...o?void 0:t,error:o,reload:r}}var sn=(e=[])=>e.reduce((t,{waiting:o})=>t+o,0),zt=({game:e,options:t,turn_seconds:o,rated:r})=>({game:e,options:t,turn_seconds:o,rated:r}),_s=(e,t)=>JSON.stringify(zt(e))===JSON.stringify(zt(t));var om={day:86400,hour:3600,minute:60,second:1},am=200;function cs(e){let[t,o]=Object.entries(om).find(([,r])=>e%r===0)??["second",1];return new Intl.NumberFormat($e,{style:"unit",unit:t,unitDisplay:"long"}).format(e/o)}function Ft({options:e,turn_seconds:t,rated:o}){let r=[o?a("rated"):a("casual")];return"deals"in e&&r.push(e.deals?a("count_of_deals",{count:e.deals}):a("no_fixed_length")),"cappotto"in e&&e.cappotto==="double"&&r.push(a("all_nine_tricks_double_the_stakes")),"max_turns"in e&&e.max_turns!==am&&r.push(a("at_most_turns_turns",{turns:e.max_turns})),"payouts"in e&&r.push(a("with_house_rules")),r.push(t?a("time_a_move",{time:cs(t)}):a("no_clock")),r.join(", ")}var us=({table:{stake:e},count:t})=>e?n(Ae,{amount:t*e.amount,currency:e.currency}):a("count_of_stakes",{figure:t,count:t});function ln({table:e}){let{payouts:t,signals:o}=e.game==="mediatore"?e.options:{};return n(b,{children:[n("p",{children:[Ft(e),"."]}),e.stake&&n("p",{children:Q("table_for_stakes",{amount:n(Ae,{...e.stake})})}),e.rated&&n("p",{children:a("about_a_rated_table")}),t&&n("p",{children:a("house_rules",{solo:t.solo,solissimo:t.solissimo,arcisolissimo:t.arcisolissimo,signals:o})}),e.forfeit&&n("p",{class:"notices",children:Q("about_the_forfeit",{amount:n(us,{table:e,count:e.forfeit})})}),e.substitutes&&n("p",{children:a("about_substitutes")})]})}var rm=({options:e})=>n(b,{children:[n("p",{children:a("rules_of_the_deal")}),n("p",{children:a("rules_of_the_points")}),n("dl",{children:Object.entries(ia).map(([t,{means:o}])=>n("div",{children:[n("dt",{children:[t,": ",_a(t,e)]}),n("dd",{children:o})]},t))}),n("p",{children:a("rules_of_the_stakes")}),n("p",{children:a("rules_of_the_signals",{signals:e?.signals??!0})}),n("ul",{hidden:e?.signals===!1,children:Object.values(mt).map(({name:t,means:o})=>n("li",{children:[n("b",{children:t}),": ",o]},t))})]}),sm=()=>n(b,{children:[n("p",{children:a("rules_of_the_duel")}),n("p",{children:a("rules_of_a_turn")}),n("p",{children:a("rules_of_a_battle")}),n("p",{children:a("rules_of_buffs")})]}),Ln=({game:e,label:t,table:o})=>n(Kt,{label:t,title:a("how_to_play_game",{game:H[e]}),children:n(ze,{label:a("the_rules_of_game",{game:H[e]}),children:[e==="mei"?n(sm,{}):n(rm,{options:o?.game==="mediatore"?o.options:void 0}),o&&n(b,{children:[n("h3",{children:a("this_table")}),n(ln,{table:o})]})]})});function he(e,t,o){let r={...t,invite:o,entropy:rt(`entropy ${e} ${t.seat}`)};return g(y.POST("/v1/tables/{table}/seats",{params:{path:{table:e}},body:r}))}function f_(e,t){let o=rt(`move ${e.id} ${e.decision} ${JSON.stringify(t)}`);return vt.makeMove(e,t,{key:o}).catch(ho)}function da(e,t,o){let r={...Oe(e,t),query:{...o,text:!0}};return g(y.GET("/v1/tables/{table}/events",{params:r}))}function zn(e,t,o={}){return g(y.GET("/v1/tables/{table}",{params:{...Oe(e,t),query:o}}))}var Te=e=>g(y.GET("/v1/card-sets/{card_set}",{params:{path:{card_set:e}}}));async function ma(e,t){let{id:o,seats:r}=await g(y.POST("/v1/tables",{body:{game:e,visibility:"private",options:e==="mei"?{}:{deals:4}}})),s=e==="mei"?(await Te("starter")).decks:[];await he(o,{deck:t??s[Number.parseInt(o.slice(-4),16)%s.length]?.id});for(let i=1;i<r.length;i++)await he(o,{seat:i,bot:"strong"});ee(`tables/${o}`)}async function im(e){await ye(e),await ma(e("game"))}function y_(){let e=T.use(),t=qe(e&&{player:"me",status:"playing",limit:100}),o=qe(e&&{player:"me",status:"waiting",limit:100}),r=qe(e&&{player:"me",status:"finished",limit:10}),s=qe(e&&{invited:"me",limit:10}),i=qe({status:"waiting",limit:30}),_=qe({status:"playing",limit:15}),l=sn(rn().pools),c=m=>Number(m.to_act.includes(m.you??-1)),p=t.items?.toSorted((m,d)=>c(d)-c(m)).concat(o.items??[],r.items??[]),u=i.items?.concat(_.items??[]).filter(({you:m,creator:d})=>m===null&&d!==e?.id),h=[s,t,o,i,_,r].find(({error:m})=>m)?.error;return n("div",{class:"lobby",children:[!!s.items?.length&&n("section",{class:"panel",children:[n("h2",{children:a("invitations")}),n(et,{tables:s.items,empty:"",below:m=>n(tl,{table:m})}),n(X,{more:s.more,children:a("show_more_invitations")})]}),e&&n(s_,{}),n("form",{class:"hero",onSubmit:j(im),children:[n(F,{tab:p?.some(c)?`\u25B6 ${a("your_turn")}`:a("lobby"),children:e?a("welcome_name",{name:A(e.name)}):a("pull_up_a_chair")}),n("p",{children:a("two_card_games_against_friends")}),n(ge,{}),n("div",{class:"games",children:["mediatore","mei"].map(m=>n("button",{type:"submit",name:"game",value:m,class:`game ${m}`,children:[n("span",{class:"fan","aria-hidden":"true",children:m==="mei"?["moneymei","lovemei","witchmei"].map(d=>n(ua,{id:d,kind:"mei"},d)):["RC","1D","3S"].map(d=>n(Be,{card:d},d))}),n("strong",{children:a("play_game",{game:H[m]})}),n("span",{children:m==="mei"?a("a_trading_card_duel_for_two"):a("tricks_and_secret_partners_for_four")})]},m))})]}),n("div",{class:"row centre",children:[n("a",{class:"button primary",href:"#/find",children:a("game_with_seekers",{title:a("find_players"),count:l})}),n("a",{class:"button primary",href:"#/new",children:a("new_table_with_friends")}),n(Ln,{game:"mediatore",label:a("mediatore_rules")}),n(Ln,{game:"mei",label:a("mei_rules")}),n("a",{class:"button quiet",href:"#/leaders",children:a("leaderboards")}),n("a",{class:"button quiet",href:"#/sets",children:a("design_cards")})]}),n(U,{error:h}),!!p?.length&&n(wt,{}),n("div",{class:"columns",hidden:!!h&&!p&&!u,children:[n("section",{class:"panel",children:[n("div",{class:"row spread",children:[n("h2",{children:a("my_tables")}),e&&n("a",{href:"#/games",children:a("all_my_games")})]}),n(et,{tables:p,empty:a("you_have_not_sat_down_yet")}),n(X,{more:t.more??o.more??r.more,children:a("show_more_of_my_tables")})]}),n("section",{class:"panel",children:[n("h2",{children:a("open_tables")}),n(et,{tables:u,empty:a("nobody_else_has_a_table_open")}),n("div",{class:"row",children:[n(X,{more:i.more,children:a("show_more_to_join")}),n(X,{more:_.more,children:a("show_more_to_watch")})]})]})]})]})}var ms=Z("mazzo.draft",[]),pa=()=>[ms.get()].flat(),Dn=e=>pa().find(({card_set:t})=>t===e);function g_(e){return ms.use(),Dn(e)}var ps=({cards:e})=>Object.values(e).reduce((t,o)=>t+o,0),qn=(e,t)=>Object.keys({...e.cards,...t.cards}).every(o=>e.cards[o]===t.cards[o]),Un=({id:e,etag:t,...o})=>({...o,untouched:!1}),ha=e=>a("name_of_a_copy",{name:[...e].slice(0,70).join("")}),Dt=e=>ms.set([e,...pa().filter(({card_set:t})=>t!==e.card_set)]);async function ds(e){return{...await g(e),etag:(await e).response.headers.get("ETag")??void 0,untouched:!0}}var v_=({id:e="",etag:t='"unknown"'})=>({path:{deck:e},header:{"If-Match":t}}),b_=e=>ds(y.GET("/v1/decks/{deck}",{params:{path:{deck:e}}})),w_=e=>g(y.DELETE("/v1/decks/{deck}",{params:v_(e)})).catch(J("not_found"));async function Fn(e){let t={name:e.name,card_set:e.card_set,cards:e.cards};if(!e.id)return ds(y.POST("/v1/decks",{body:t}));try{return await ds(y.PUT("/v1/decks/{deck}",{params:v_(e),body:t}))}catch(o){if(K(o,"not_found"))return Fn(t);if(!K(o,"precondition_failed"))throw o;let r=a("it_was_saved_on_another"),s=await N(a("this_deck_has_changed"),r,a("replace_that_version"),a("keep_both"));return s===a("keep_both")?Fn({...t,name:ha(t.name)}):s?Fn({...e,etag:"*"}):void 0}}var fa=()=>Ne(e=>g(y.GET("/v1/decks",{params:{query:{cursor:e}}}))),hs=()=>Ne(e=>g(y.GET("/v1/card-sets",{params:{query:{cursor:e}}}))),ya=({of:e,chosen:t})=>n(b,{children:e.map(({id:o,name:r})=>n("option",{value:o,selected:o===t||void 0,children:A(r)},o))});function ga({chosen:e}){async function t(){let[r,s,i]=await Promise.all([Te("starter"),hs(),fa()]),l=[...new Set([e||"starter",...[...i,...pa()].map(({card_set:p})=>p)])].filter(p=>![{id:"starter"},r,...s].some(u=>u.id===p)),c=await Promise.all(l.map(p=>Te(p).catch(J("not_found"))));return[...s,...c.flatMap(p=>p??[])].filter(({id:p})=>p!==r.id)}let o=P(t,[e]).value;return o?n(ya,{of:[{id:"starter",name:a("starter")},...o],chosen:e}):n("option",{value:e||"starter",children:a("loading")})}function va({set:e}){let t=T.use(),o=P(async()=>t?fa():[],[t?.id]).value??[];return n(b,{children:[n(M,{label:a("your_deck"),children:n("select",{name:"deck",required:!0,children:n(ya,{of:[...e.decks,...o.filter(r=>r.card_set===e.id)],chosen:Dn(e.id)?.id})})}),n("a",{href:L("decks",{set:e.id,back:location.hash.slice(2)}),children:a("build_a_deck")})]})}var lm=6,_m=250;function k_(){let[e,t]=C(""),[o,r]=C([]),s=de(e);s.current=e;let{value:i,error:_}=P(async()=>(e&&await Ht(_m),s.current===e?{q:e,...await g(y.GET("/v1/players",{params:{query:{q:e,limit:lm}}}))}:void 0),[e]);if(!_&&!e&&!o.length&&(!i||!i.q&&!i.items.length))return null;let l=({id:p})=>o.some(u=>u.id===p),c=i?.items??[];return n("fieldset",{class:"friends",children:[n("legend",{children:a("keep_seats_for")}),n(M,{label:a("find_a_friend"),children:n("input",{type:"search",dir:"auto",maxLength:40,value:e,onInput:p=>t(p.currentTarget.value),onKeyDown:p=>p.key==="Enter"&&p.preventDefault()})}),n(U,{error:_}),[...o.filter(({id:p})=>!c.some(u=>u.id===p)),...c].map(p=>n("label",{class:"check",children:[n("input",{type:"checkbox",name:"kept",value:p.id,checked:l(p),onChange:()=>r(l(p)?o.filter(({id:u})=>u!==p.id):[...o,p])})," ",p.display_name]},p.id)),n("small",{role:"status",children:[i?.next&&a("more_friends"),i&&!c.length&&a("no_friend_found")]})]})}var cm=[1,2,3,4,5,6],um="2";function T_({staked:e,endless:t,rated:o}){let[r,s]=C();return n(b,{children:[!t&&n(M,{label:a("forfeit_for_leaving_to_each"),children:n("select",{name:"forfeit",value:r??(e?um:""),onChange:i=>s(i.currentTarget.value),children:[n("option",{value:"",children:a("no_forfeit")}),cm.map(i=>n("option",{value:i,children:a("stakes_a_deal",{count:i})},i))]})}),!o&&n(b,{children:[n("label",{class:"check",children:[n("input",{type:"checkbox",name:"substitutes",defaultChecked:!0})," ",a("allow_substitutes")]}),n("details",{class:"house-rules",children:[n("summary",{children:a("house_rules_heading")}),n("div",{class:"fields pairs",children:Object.entries(la).map(([i,_])=>n(M,{label:a("each_pays_for_contract",{contract:i}),children:n("input",{name:i,type:"number",min:1,max:18,defaultValue:String(_),required:!0})},i))}),n("label",{class:"check",children:[n("input",{type:"checkbox",name:"signals",defaultChecked:!0})," ",a("allow_signals")]})]})]})]})}function S_(e){let t={deals:e("deals")?Number(e("deals")):null,cappotto:e("cappotto")},o=Object.fromEntries(Object.keys(la).map(r=>[r,Number(e(r))]));return e("rated")?t:{...t,payouts:o,signals:!!e("signals")}}function $_(e){let[t,o]=C(e.set?"mei":"mediatore"),[r,s]=C(e.book),i=P(ra,[]).value,_=i?.find(({id:f})=>f===r),l=T.use()?.id??null,c=_?kt(_).filter(({player:f})=>f!==l):[],p=jo(),[u,h]=C({});function m({currentTarget:f}){let w=new FormData(f);h({staked:!!w.get("stake"),endless:w.get("deals")==="",rated:w.has("rated")})}async function d(f,w){let v=_?.currency??f("currency"),S=p?.get(v);if(S===void 0||!i)throw new Error(a("the_page_is_still_loading"));let E=t==="mei"?{card_set:f("card_set"),max_turns:Number(f("max_turns"))}:S_(f),I=new FormData(w).getAll("kept").map(String);if(I.length>(t==="mei"?1:3))throw new Error(a("that_is_more_players_than"));let z=f("stake")?dt(f("stake"),{currency:v,decimals:S}):0;if(_?.max_stake&&z>_.max_stake)throw new Error(a("a_stake_in_this_book",{amount:me(_.max_stake,_)}));if(f("rated")&&(!(f("clock")||z)||t!=="mei"&&!f("deals")))throw new Error(a("rated_table_needs",{game:t}));let R={rated:!!f("rated"),game:t,options:E,forfeit:Number(f("forfeit"))||null,substitutes:!!f("substitutes"),stake:z?{amount:z,currency:v}:null,book:_?.id,name:f("name")||void 0,reserved:I.length?[l,...I]:void 0,turn_seconds:f("clock")?Number(f("clock")):void 0,visibility:f("visibility")},{id:B}=await g(y.POST("/v1/tables",{body:R}));t!=="mei"&&await he(B,{forfeit:R.forfeit}),ee(`tables/${B}`)}return n("form",{class:"panel narrow",onSubmit:j(d),onChange:m,onKeyUp:m,children:[n(F,{children:a("new_table")}),n("div",{class:"fields",children:[n(M,{label:a("game"),children:n("select",{value:t,onChange:f=>o(f.currentTarget.value),children:[n("option",{value:"mediatore",children:"Mediatore"}),n("option",{value:"mei",children:"Mei"})]})}),n(M,{label:a("who_can_find_it"),children:n("select",{name:"visibility",children:[n("option",{value:"private",children:a("only_with_the_link")}),n("option",{value:"public",children:a("anyone")})]})}),t==="mei"?n(mm,{set:e.set}):n(dm,{}),n(M,{label:a("time_for_each_move"),children:n("select",{name:"clock",children:[n("option",{value:"",children:a("no_clock_unless_staked")}),[30,120,600,86400].map(f=>n("option",{value:f,children:cs(f)},f))]})}),n(M,{label:a("book"),children:n("select",{value:_?.id??"",onChange:f=>s(f.currentTarget.value),children:[n("option",{value:"",children:a("no_book_unless_staked")}),i?.map(({id:f,name:w,currency:v})=>n("option",{value:f,children:[A(w)," (",Ce(v),")"]},f))]})}),n(M,{label:_?a("one_stake_is_worth_in",{unit:Ce(_.currency)}):a("one_stake_is_worth"),children:n("input",{name:"stake",inputMode:"decimal",placeholder:a("nothing")})}),!_&&n(Vo,{}),n(M,{label:a("table_name"),children:n("input",{name:"name",dir:"auto",maxLength:80,placeholder:a("optional")})}),!_&&n(k_,{}),c.length>0&&n("fieldset",{children:[n("legend",{children:a("keep_seats_for")}),c.map(({player:f,display_name:w})=>n("label",{class:"check",children:[n("input",{type:"checkbox",name:"kept",value:f})," ",w]},f))]})]}),n("label",{class:"check",children:[n("input",{type:"checkbox",name:"rated"})," ",a("rated_with_no_house_bots")]}),t==="mediatore"&&n(T_,{...u}),n("p",{class:"soft",children:a("mazzo_keeps_accounts_and_moves")}),n("button",{type:"submit",class:"primary",children:a("create_table")})]})}var dm=()=>n(b,{children:[n(M,{label:a("deals"),children:n("input",{name:"deals",type:"number",min:1,max:500,defaultValue:"4",placeholder:a("until_someone_leaves")})}),n(M,{label:a("taking_all_nine_tricks"),children:n("select",{name:"cappotto",children:[n("option",{value:"plus_two",children:a("adds_two_stakes")}),n("option",{value:"double",children:a("doubles_the_stakes")})]})})]}),mm=({set:e})=>n(b,{children:[n(M,{label:a("card_set"),children:n("select",{name:"card_set",children:n(ga,{chosen:e})})}),n(M,{label:a("turn_limit"),children:n("input",{name:"max_turns",type:"number",min:10,max:1e3,defaultValue:"200",required:!0})})]});function _n({kind:e,attack:t,defense:o}){return e==="mei"?`${t} ATK \xB7 ${o} DEF`:e==="buff"?`+${t||o} ${t?"ATK":"DEF"}`:""}function qt({card:e,now:t,down:o}){let r=(s,i)=>{let _=t?t[s]-(e[s]??0):0;return n("span",{children:[n("small",{children:i})," ",(t??e)[s],_>0?"\u2191":_<0?"\u2193":""," "]})};return n("span",{class:`mei-card ${e.kind} ${o?"down":""}`,children:[n(ua,{id:e.id,kind:e.kind}),n("strong",{dir:"auto",children:[e.name," "]}),e.kind==="mei"?n("span",{class:"stats",children:[r("attack","ATK"),r("defense","DEF")]}):n(b,{children:[n("small",{class:"kind",children:[_n(e)||a("spell_or_trap",{kind:e.kind}),n("span",{class:"details",children:[e.continuous&&`, ${a("continuous")}`,o&&`, ${a("face_down")}`," "]})]}),e.kind!=="buff"&&n("span",{class:"text",children:e.text})]})]})}var pm={mei:"Mei",buff:a("buffs"),spell:a("spells"),trap:a("traps")};function E_({set:e,cards:t,onChange:o}){let r=i=>Object.hasOwn(t,i)?t[i]??0:0;function s(i,_){let l=Object.entries({...t,[i]:r(i)+_});o(Object.fromEntries(l.filter(([,c])=>c>0)))}return n(b,{children:Object.entries(pm).map(([i,_])=>n("section",{hidden:!e.cards.some(l=>l.kind===i),children:[n("h2",{children:_}),n("ul",{class:"catalogue",children:e.cards.filter(l=>l.kind===i).map(l=>n("li",{class:r(l.id)?"chosen":"",children:[n(qt,{card:l}),n("div",{class:"row spread",children:[n("button",{type:"button",class:"repeats","aria-label":a("one_name_fewer",{name:l.name}),disabled:!r(l.id),onClick:()=>s(l.id,-1),children:"\u2212"}),n("strong",{children:r(l.id)}),n("button",{type:"button",class:"repeats","aria-label":a("one_name_more",{name:l.name}),disabled:r(l.id)===e.max_copies,onClick:()=>s(l.id,1),children:"+"})]})]},l.id))})]},i))})}async function ba(e,t){let{id:o}=await g(y.POST("/v1/tables",{body:{game:"mei",visibility:"private",options:{card_set:e}}}));await he(o,{seat:1,bot:"strong"}),t&&await he(o,{deck:t}),ee(`tables/${o}`)}var ht=(e,t)=>e.cards.find(o=>o.id===t),Ie=(e,t)=>A(ht(e,t)?.name);var fs=e=>e.replace(/(?<=^|, )(line|card|row|column|cell|sheet|header|cards)\b/g,t=>a("part_of_a_file",{kind:t})).replace(/^./,t=>t.toUpperCase());function wa({of:e}){return e?.length?n("section",{class:"notices","aria-label":a("notices"),children:n("ul",{children:e.map(({place:t,reason:o})=>n("li",{children:[n("strong",{children:[fs(t),":"]})," ",o]},t+o))})}):null}var ys=e=>/^(line|card) /.test(e);function gs([e,t],o){let r=e.startsWith("cards.")&&Ie(o,e.slice(6)),s=ys(e)?fs(e):r;return`${s?`${s}: `:""}${t.join(" ")}`}function C_({set:e,deck:t,take:o}){let[r,s]=C(""),[i,_]=C(),l=de(null);D(()=>{i&&l.current?.scrollIntoView({block:"nearest"})},[i]);async function c(){let d={body:r,bodySerializer:String,headers:{"Content-Type":"text/plain"}},f=await g(y.POST("/v1/deck-lists",{params:{query:{card_set:e.id}},...d}));if(!(Object.keys(f.cards).length&&!await o(f.cards))&&(_({...f,list:r}),!Object.keys(f.errors).length))return a("the_list_is_read")}let p=i&&!Object.keys(i.cards).length,u=Object.entries(i?.errors??{}),h=d=>!ys(d)&&!p&&!qn(t,{...t,cards:i?.cards??{}});function m(){return i?.list!==r?a("the_list_has_changed_since"):p?a("no_card_in_that_list"):u.some(([d])=>ys(d))?a("only_part_of_the_list"):a("every_line_is_read_but")}return n("form",{onSubmit:j(c),children:[n(M,{label:a("or_paste_a_list"),children:n("textarea",{rows:3,required:!0,placeholder:`3 Lovemei
Paper Cut x2`,onInput:d=>{s(d.currentTarget.value),lt()}})}),n("button",{type:"submit",children:a("read_the_list")}),n("div",{ref:l,role:"status",class:"findings-of-a-list",children:[u.length>0&&n("div",{class:u.every(([d])=>h(d))?"trouble outdated":"trouble",children:[n("strong",{children:m()}),u.map(d=>n("p",{class:h(d[0])?"outdated":"",children:gs(d,e)},d[0])),!!i?.more_errors&&n("p",{children:a("and_count_more",{count:i.more_errors})})]}),n(wa,{of:i?.notices})]})]})}var hm=5e3;function A_({setId:e,back:t}){let o=P(()=>Te(e),[e]);return o.value?n(ym,{set:o.value,back:t},o.value.id):n(oe,{error:o.error})}function fm(e){let t=`${e.id} ${e.etag}`,{value:o}=P(async()=>({key:t,decks:await fa()}),[t],hm),r=o?.decks.find(({id:i})=>i===e.id);function s(){return e.id?o?.key!==t?e.untouched?"saved":"edited":r?r.name===e.name&&qn(r,e)?"saved":e.untouched?"changed":"edited":"deleted":"new"}return{decks:o?.decks??[],original:r,state:s()}}function ym({set:e,back:t}){let o={card_set:e.id,name:a("my_deck"),cards:{},untouched:!0},r=g_(e.id)??o,{decks:s,original:i,state:_}=fm(r),[l,c]=C(0),p=A(i?.name??r.name);function u(R){Dt({...r,...R,untouched:!1}),lt()}async function h(R){let B=R===r&&r.id?_==="saved"||_==="changed":R?.untouched;return!R||B||!ps(R)?!0:!!await N(a("replace_your_unsaved_deck"),a("your_changes_to_name_will",{name:A(R.name)}),a("replace_it"))}async function m(R){await h(Dn(R.card_set))&&(Dt(R),c(l+1),R.card_set!==e.id&&ee("decks",{set:R.card_set,back:t}))}async function d(R){let B=e.decks.find(W=>W.id===R);R&&await m(B?{...o,name:ha(B.name),cards:B.cards}:await b_(R))}async function f(R){if(!i)return await h(r)?(Dt(Un({...r,cards:R})),!0):!1;let[B,W]=[a("start_a_new_deck"),a("change_this_deck")],q=a("list_for_a_saved_deck",{name:p,edited:_==="edited"}),k=await N(a("which_deck_is_this_list_for"),q,W,B);return k&&Dt({...k===W?r:o,cards:R,untouched:!1}),!!k}async function w(R){let B=await Fn(R).catch(W=>{throw K(W,"invalid_deck")?new Error(Object.entries(W.problem.errors??{}).map(q=>gs(q,e)).join(" ")):W});if(B)return Dt(B),a("saved")}async function v(){if(!i||i.name===r.name||qn(i,r))return w(r);let[R,B]=[a("overwrite_it"),a("keep_both")],W=a("both_the_name",{name:p}),q=await N(a("overwrite_the_saved_deck"),W,R,B);if(q)return w(q===R?r:Un(r))}async function S(){let R={label:a("name_of_the_new_deck"),maxLength:80,value:r.name===i?.name?ha(r.name):r.name},B=a("deck_stays",{name:p}),W=await Yt(a("save_as_a_new_deck"),B,a("save_it"),R);if(W!==void 0)return w(Un({...r,name:W}))}async function E(){if(await N(a("delete_this_deck"),a("name_leaves_your_saved_decks",{name:p}),a("delete_it")))return await w_(r),Dt(Un(r)),a("deleted")}let I=(R,B)=>n("button",{type:"button",onClick:()=>$(B),children:R}),z=(R,B)=>B.length>0&&n("optgroup",{label:R,children:n(ya,{of:B})});return n("div",{class:"builder",children:[n("section",{class:"panel sticky","aria-label":a("this_deck"),children:[n("div",{role:"status",children:[n("strong",{children:a("size_of_a_deck",{count:ps(r)})})," ",n("small",{children:a("legal_deck_sizes")}),n("small",{class:"state",children:a("state_of_a_deck",{state:_,name:p})})]}),n("button",{type:"button",class:"primary",onClick:()=>$(v),children:a("save_deck")}),t&&n("a",{class:"button",href:`#/${t}`,children:a("back_from_the_builder",{page:t.split(/\W/)[0]})})]}),n("section",{class:"panel",children:[n("div",{class:"row spread",children:[n(F,{children:a("deck_builder")}),n("a",{href:"#/sets",children:a("design_cards")})]}),n("div",{class:"fields",children:[n(M,{label:a("card_set"),children:n("select",{onChange:R=>ee("decks",{set:R.currentTarget.value,back:t}),children:n(ga,{chosen:e.id})})}),n(M,{label:a("open_a_deck"),children:n("select",{onChange:({currentTarget:R})=>$(()=>d(R.value)).then(()=>R.value=""),children:[n("option",{value:"",children:a("choose")}),z(a("my_decks"),s.filter(({card_set:R})=>R===e.id)),z(a("my_decks_of_other_sets"),s.filter(({card_set:R})=>R!==e.id)),z(a("copy_a_ready_made_deck"),e.decks)]})}),n(M,{label:a("deck_name"),children:n("input",{value:r.name,dir:"auto",maxLength:80,onInput:R=>u({name:R.currentTarget.value})})})]}),n("p",{class:"row",children:[I(a("new"),()=>m(o)),i&&I(a("save_as"),S),i&&I(a("delete"),E),_==="changed"&&I(a("open_the_newer_version"),()=>d(r.id??"")),_==="saved"&&!t&&I(a("duel_a_bot_with_it"),()=>ba(e.id,r.id))]}),n(C_,{set:e,deck:r,take:f},l)]}),s.length>0&&n(wt,{}),n(E_,{set:e,cards:r.cards,onChange:R=>u({cards:R})})]})}function x_(){let e=To()?.suspension;return e?n("div",{class:"trouble alarm",role:"alert",children:[n("strong",{children:a("you_are_suspended",{reason:A(e)})}),n("div",{children:a("what_a_suspended_player_can_do")})]}):null}var ka=({games:e,provisional:t})=>a("rated_games",{games:e,provisional:t}),cn=({rating:e,provisional:t})=>n("strong",{class:"rating",children:[e,t&&n("abbr",{title:a("provisional"),children:"?"})]});var P_=e=>e?{}:{provisional:"false"};function R_({game:e}){let t=T.use(),o=wo().query.get("provisional")!=="false",r=l=>g(y.GET("/v1/leaderboards/{game}",{params:{path:{game:e},query:{cursor:l,limit:50,provisional:o}}})),{items:s,more:i,error:_}=Pe("leaders",r,[e,o]);return n("div",{class:"narrow",children:[n(F,{children:a("leaderboards")}),n("nav",{class:"tabs","aria-label":a("games"),children:Object.entries(H).map(([l,c])=>n("a",{href:L(`leaders/${l}`,P_(o)),"aria-current":l===e?"page":void 0,children:c},l))}),n("section",{class:"panel",children:[n("label",{class:"check",children:[n("input",{type:"checkbox",checked:o,onChange:()=>ee(`leaders/${e}`,P_(!o))}),a("show_provisional_ratings")]}),n("p",{class:"soft",children:a("a_rating_is_provisional")}),n(U,{error:_}),s?.length===0&&n("p",{class:"soft",children:o?a("nobody_has_finished_a_rated",{game:H[e]}):a("nobody_has_an_established_rating",{game:H[e]})}),n("ol",{class:"list",children:s?.map((l,c)=>n("li",{children:n("a",{href:L(`players/${l.player}`),children:[n("span",{children:[n("strong",{children:[c+1,". ",l.display_name]})," ",l.player===t?.id&&n("span",{class:"tag gold",children:a("you")}),n("small",{children:ka(l)})]}),n(cn,{...l})]})},l.player))}),n("div",{class:"row",children:[n(X,{more:i,children:a("show_more_players")}),n("a",{class:"button primary",href:"#/find",children:a("find_players")}),t&&n("a",{class:"button",href:L(`players/${t.id}`),children:a("my_profile")})]})]})]})}var[Bn,vs,gm,vm]=[42,250,10,100];function M_({player:e}){let t=()=>g(y.GET("/v1/players/{player}/ratings",{params:{path:{player:e}}})),{value:o,error:r}=P(t,[e]),s=qe({player:e,status:"finished",limit:10});return o?n("section",{class:"panel narrow",children:[n(F,{children:A(o.name)}),!o.ratings.length&&n("p",{class:"soft",children:a("no_rated_game_yet")}),o.ratings.map(i=>n(bm,{player:e,rating:i},i.game)),n("h2",{children:a("recent_games")}),n(et,{tables:s.items,empty:a("none_that_you_can_see")}),n("div",{class:"row",children:[n(X,{more:s.more,children:a("show_more_games")}),n("a",{class:"button",href:L(`leaders/${o.ratings[0]?.game??""}`),children:a("leaderboards")}),n(br,{player:e,name:A(o.name)})]})]}):n(oe,{error:r})}function bm({player:e,rating:t}){let o={path:{player:e,game:t.game},query:{limit:100}},r=P(()=>g(y.GET("/v1/players/{player}/ratings/{game}",{params:o})),[e]).value,s=r?.items.filter(({undoing:i})=>i).length;return n(b,{children:[n("h2",{children:H[t.game]}),n("p",{children:Q("rating_from_games",{rating:n(cn,{...t}),games:ka(t)})}),r&&n(wm,{changes:r.items.toReversed()}),!!s&&n("p",{class:"soft",children:a("games_taken_out_of_a_rating",{count:s})})]})}function wm({changes:e}){let[t,o]=[e[0],e.at(-1)];if(!t||!o)return null;let r=t.rating-t.change,s=[r,...e.map(({rating:u})=>u)],[i,_]=[Math.min(...s)-20,Math.max(...s)+20],l=u=>Bn+vs*u/e.length,c=u=>gm+vm*(_-u)/(_-i),p=a("the_rating_went_from_start",{start:r,rating:o.rating,change:Ke(o.change)});return n("svg",{class:"chart",viewBox:"0 0 300 130",role:"img","aria-label":p,children:[[i,_].map(u=>n("g",{children:[n("path",{d:`M${Bn} ${c(u)}h${vs}`,stroke:"#d9cdb4"}),n("text",{x:Bn-5,y:c(u)+4,"text-anchor":"end","font-size":"11",children:u})]},u)),n("polyline",{points:s.map((u,h)=>`${l(h)},${c(u)}`).join(" "),fill:"none",stroke:"#1d4f9c","stroke-width":"2"}),n("text",{x:Bn,y:"126","font-size":"11",children:xt(t.at)}),n("text",{x:Bn+vs,y:"126","text-anchor":"end","font-size":"11",children:xt(o.at)})]})}var km=2e4,bs=we(null);function I_(e){async function t(){let o=performance.now(),{now:r}=await g(y.GET("/v1/time")),s=performance.now(),[i,_]=[Date.parse(r)-s,Date.parse(r)-o];bs.set(Math.min(Math.max(bs.get()??i,i),_))}P(async()=>e&&t(),[e],km)}function Gn(e){let t=bs.use(),[,o]=C(0);return D(()=>{let r=e?setInterval(()=>o(performance.now()),500):0;return()=>clearInterval(r)},[e]),e&&t!==null?Date.parse(e)-performance.now()-t:void 0}function un({deadline:e}){let t=Gn(e);if(t===void 0)return null;let o=Math.max(0,Math.floor(t/1e3)),r=o>=3600?a("hours_left",{hours:Math.floor(o/3600)}):`${Math.floor(o/60)}:${String(o%60).padStart(2,"0")}`;return n("span",{role:"timer",class:o<=10?"tag urgent":"tag",children:r})}var ve=(e,t)=>e.seats[t??-1]?.display_name??a("free_seat"),Ta=(e,t)=>[...new Set([...e.replaced.filter(o=>o.seat===t).map(o=>o.display_name),ve(e,t)])].join(" / "),Sa=e=>e.open_seats.length?a("waiting_for_a_substitute"):a("waiting_for_names",{names:Me(e.to_act.map(t=>e.seats[t]))}),dn=({turn_seconds:e,substitutes:t})=>e?t?a("ready_warning_with_substitutes"):a("ready_warning"):"";function $a(e){let{table:t,seat:o,live:r,children:s}=e,i=t.to_act.includes(o);return n("div",{class:i?"player to-act":"player",children:[n("strong",{children:[i&&n("span",{"aria-hidden":"true",children:"\u25B8"}),n(fo,{of:ve(t,o)})]}),n("span",{class:"tags",children:[t.seats[o]?.left&&n("span",{class:"tag",children:a("absent")}),t.pause_asked_by.includes(o)&&!t.paused&&n("span",{class:"tag gold",children:a("tag_for_a_pause")}),s,r&&i&&t.deadline&&n(un,{deadline:t.deadline})]})]})}var Ea=({urgent:e,children:t})=>n("p",{class:e?"prompt urgent":"prompt",role:"status",tabIndex:-1,children:t}),Ca=({table:e})=>[...e.seats,...e.invited].map(t=>t?.application&&n("p",{class:"via",children:a("name_plays_through_application_which",{name:t.display_name,application:A(t.application)})},t.player));var Tm=20,Sm=1e3,Aa=({of:e})=>n(b,{children:[...e.entries()].map(([t,o])=>n("td",{children:Ke(o)},t))});function $m(e,t){let o=e.score.rounds,r=o[0]??{round:1,version:0},[s,i]=C(!1),[_,l]=C([]),c=s&&(_.at(-1)?.version??0)<r.version,{error:p}=P(async()=>{if(!c)return;let h={...Oe(e.id,t),query:{limit:Sm}},m=await g(y.GET("/v1/tables/{table}/score",{params:h,fetch:it}));"rounds"in m&&l(m.rounds)},[c]),u=!s&&o.length===Tm&&r.round>1?()=>i(!0):void 0;return{deals:[..._.filter(({version:h})=>h<r.version),...o],more:u,error:p}}function xa({table:e,invite:t}){let{totals:o,forfeit:r}=e.score,{deals:s,more:i,error:_}=$m(e,t),l=e.options.deals,c=(m=1/0)=>[...o.keys()].map(d=>e.replaced.find(f=>f.seat===d&&f.last_round>=m)?.display_name??ve(e,d)),p=m=>n("tr",{class:"line-up",children:[n("th",{scope:"col",children:a("deal")}),[...c(m).entries()].map(([d,f])=>n("th",{scope:"col",children:n(fo,{of:f})},d))]}),u=Xe({...e.score,...e}),h=e.replaced.length>0;return n("section",{class:"panel",children:[n("h2",{children:a("score_heading",{count:l??0})}),n(X,{more:i,children:a("show_earlier_deals")}),n(U,{error:_}),n(ze,{label:a("the_score_sheet"),children:n("table",{class:"figures sheet",children:[n("thead",{children:p(s[0]?.round)}),n("tbody",{children:[s.map(({round:m,contract:d,stakes:f},w)=>n(b,{children:[w>0&&String(c(m))!==String(c(s[w-1]?.round))&&p(m),n("tr",{children:[n("th",{scope:"row",children:n("a",{href:L(`replays/${e.id}`,{round:m}),children:[e.score.deals-s.length+w+1," ",n("small",{children:d})]})}),n(Aa,{of:f})]})]},m)),r&&!h&&n("tr",{children:[n("th",{scope:"row",children:a("forfeit")}),n(Aa,{of:r.stakes})]})]}),n("tfoot",{hidden:h,children:n("tr",{children:[n("th",{scope:"row",children:a("total")}),n(Aa,{of:o})]})})]})}),h&&n("table",{class:"figures by-player",children:[n("thead",{children:n("tr",{children:[n("th",{scope:"col",children:a("name")}),r&&n("th",{scope:"col",children:a("forfeit")}),n("th",{scope:"col",children:a("total")})]})}),n("tbody",{children:u.map(({player:m,display_name:d,total:f})=>n("tr",{children:[n("th",{scope:"row",children:d}),n(Aa,{of:r?[r.by_player[m]??0,f]:[f]})]},m))})]})]})}var ws=150,O_=50;async function Em({id:e,invite:t,seats:o},r){let s=await Promise.all((o??[void 0]).map(i=>da(e,t,{after:r,limit:ws+O_,seat:i})));return(s[0]?.events??[]).map((i,_)=>"data"in i&&"seat"in i.data&&s[i.data.seat]?.events[_]||i)}function Pa(e,t,o=[]){let r=nt(()=>new Map,[e.history,String(e.seats)]),[s,i]=C(ws);for(let p of o)r.set(p.version,p);let _=Array.from({length:Math.min(s,t)},(p,u)=>t-u).reverse(),{error:l}=P(async()=>{for(let p of _)if(!r.has(p)){for(let u of await Em(e,p-1-(p-1)%O_))r.set(u.version,u);if(!r.has(p))return}},[r,t,s]);return{events:_.flatMap(p=>r.get(p)??[]),error:l,more:t>s?()=>i(s+ws):void 0}}var Ra=(e,...t)=>t.flatMap(o=>e.findLast(r=>r.type===o)?.text??[]).join(" ");var Cm=/^(player_seated|hand_dealt|hand_drawn|cards_drawn|turn_.*|response_.*|buff_activated)$/,Am=/^(life_changed|card_buried|mei_bounced|battle_fought|attack_negated)$/,xm=(e,t)=>e.findLast(({cause:o})=>t!==null&&o?.seat===t)?.cause?.by==="clock";function Ma(e,t){let o=[],r=!0;for(let{type:s,text:i,cause:_}of e.toReversed()){let l=Am.test(s)||_?.by==="clock",c=s==="attack_declared"&&o.length;if(i&&!c&&(l||r&&!Cm.test(s))&&o.unshift(i),r&&=!(_&&o.length),!r&&_&&(t===null||_.seat===t))break}return o.join(" ")}function Ia({table:e,events:t,live:o,children:r}){let s=o&&e.status==="playing";return n("div",{class:s?"banner live":"banner",children:[n(ze,{label:a("the_last_move"),children:n("p",{children:[r," ",s&&xm(t,e.you)&&n("b",{children:a("my_time_ran_out")})]})}),s&&n(fr,{})]})}var Pm=(e,t)=>e.slice(0,t).some(({type:o})=>o==="seat_opened"),Oa=({events:e,more:t,error:o,linkTo:r,children:s})=>n("section",{class:"panel log",children:[n("div",{class:"row spread",children:[n("h2",{children:a("moves")}),s]}),n(U,{error:o}),n(ze,{label:a("the_moves_so_far"),children:n("div",{role:"log",children:e.map(({version:i,type:_,text:l},c)=>l&&(_!=="player_seated"||Pm(e,c))&&n("p",{children:r?n("a",{href:r(i),children:l}):l},i))})}),n(X,{more:t,children:a("show_earlier_moves")})]});function N_({calls:e,move:t}){let[o,r]=C(e[0]?.card.charAt(1));async function s(i){let _=n("div",{class:"called",children:n(Be,{card:i.card})});await N(a("call_this_card",{card:Ue(i.card)}),_,a("call_it"))&&t(i)}return n("div",{class:"choices calls",children:[n("div",{children:Object.entries(is).map(([i,_])=>n("button",{type:"button",class:i===o?"primary":"quiet","aria-pressed":i===o,onClick:()=>r(i),children:_},i))}),n("div",{class:"cards",children:e.filter(({card:i})=>i.charAt(1)===o).map(i=>n("button",{type:"button",onClick:()=>s(i),children:n(Be,{card:i.card})},i.card))})]})}var L_=4,z_=a("high_to_low"),F_=({field:e})=>e.trick[0]?.card.charAt(1),ks=e=>a("name_of_a_suit",{suit:e});function Na(e){let{field:t,hand:o}=e,r=F_(e);if(!e.legal_moves.length)return Sa(e);switch(t.phase){case"cut":return a("cut_the_deck_before_the_deal");case"bid":return a("bid_if_you_can_take");case"call":return t.contract==="chiamo"?a("call_a_partner"):a("call_a_card");case"discard":{let s=L_-(o?.monte?.length??0);return t.contract==="chiamo"&&t.alone&&s===L_?a("discard_alone",{count:s}):a("discard",{count:s})}case"give":return a("give_name_one_card",{name:ve(e,t.giver)});case"play":return r?o?.cards.some(s=>s.endsWith(r))?a("follow_suit",{suit:ks(r),order:z_}):a("you_have_no_suit_so",{suit:ks(r)}):a("you_lead",{order:z_});default:return`${a("ready_for_a_deal",{round:e.round})} ${dn(e)}`}}function D_(e,t,o){let r=F_(e);return e.legal_moves.length?e.field.phase!=="play"?a("no_card_is_played_yet",{prompt:Na(e)}):r?a("the_card_cannot_be_played",{card:Ue(t),suit:ks(r)}):a("a_signal_must_be_true",{signal:o&&mt[o].means,card:Ue(t)}):a("not_your_turn",{prompt:Na(e)})}function q_({table:e,move:t}){let o=e.legal_moves,[r,s]=C(),[i,_]=C(),l=[...new Set(o.flatMap(m=>m.type==="play"&&m.signal?[m.signal]:[]))],c=m=>o.find(d=>"card"in d&&d.card===m&&(d.type!=="play"||(d.signal??void 0)===r)),p=t&&e.status==="playing",u=o.length>0&&["discard","give"].includes(e.field.phase),h=i&&c(i);return n(b,{children:[p&&n(Ea,{urgent:o.length>0,children:i&&!c(i)?D_(e,i,r):Na(e)}),p&&o.length>0&&!u&&e.field.phase!=="play"&&n(Rm,{table:e,move:t}),u&&n("div",{class:"choices",children:n("button",{type:"button",class:h?"primary":"quiet",disabled:!h,onClick:()=>h&&t?.(h),children:h?a("part_with_a_card",{phase:e.field.phase,card:Ue(i)}):a("pick_a_card_in_your_hand")})}),l.length>0&&n("div",{class:"choices",children:n("select",{"aria-label":a("signal_with_your_lead"),onChange:m=>s(m.currentTarget.value||void 0),children:[n("option",{value:"",children:a("no_signal_to_the_others_optional")}),l.map(m=>n("option",{value:m,children:[mt[m].name,": ",mt[m].means]},m))]})}),n("fieldset",{class:o.some(m=>"card"in m&&m.type!=="call")?"hand choosing":"hand",children:[n("legend",{class:"unseen",children:a("hand")}),e.hand?.cards.map(m=>{let d=c(m);return n("button",{type:"button",disabled:!p,"aria-disabled":!d,"aria-pressed":u?m===i:void 0,onClick:()=>d&&!u?t?.(d):_(m),children:n(Be,{card:m})},m)})]})]})}function Rm({table:e,move:t}){let o=e.legal_moves,[r,s]=C(Math.floor(o.length/2)),i=o[r];if(i?.type==="cut")return n("div",{class:"choices",children:[n("input",{type:"range","aria-label":a("where_to_cut"),"aria-valuetext":a("size_of_a_deck",{count:i.at}),max:o.length-1,value:r,onInput:l=>s(l.currentTarget.valueAsNumber)}),n("button",{type:"button",class:"primary",onClick:()=>t(i),children:a("cut_at_at",{at:i.at})})]});let _=o.filter(l=>l.type==="call");return _.length?n(N_,{calls:_,move:t}):n("div",{class:e.field.phase==="bid"?"choices bids":"choices",children:o.map(l=>l.type==="bid"?n("button",{type:"button",class:"bid",onClick:()=>t(l),children:[n("span",{children:l.contract})," ",n("small",{children:a("wins_or_loses_pays",{pays:_a(l.contract,e.options)})})," ",n("small",{children:ia[l.contract].means})]},l.contract):n("button",{type:"button",class:"primary",onClick:()=>t(l),children:l.type==="pass"?a("pass"):a("ready")},l.type))})}var Mm=["south","east","north","west"];function U_({table:e,events:t,open:o,move:r}){let{field:s,hand:i}=e,_=m=>Mm[(m-(e.you??0)+4)%4],l=s.tricks.at(-1),[c,p]=s.trick.length?[s.trick,null]:[l?.cards??[],l?.winner],u=e.score.rounds.at(-1)?.round===e.round,h=(o??[e]).map(m=>m.hand?.monte).find(m=>m?.length);return n("section",{class:`board mediatore ${e.legal_moves.length?`to-${s.phase}`:""}`,"aria-label":a("the_card_table"),children:[n("div",{class:"felt",children:[[0,1,2,3].map(m=>n("div",{class:`seat ${_(m)}`,children:[n($a,{table:e,seat:m,live:!!r,children:n(Im,{table:e,seat:m})}),m!==e.you&&n(Om,{count:s.hand_sizes[m]??0,cards:o?.[m]?.hand?.cards})]},m)),n("div",{class:"middle",children:[c.map(({seat:m,card:d,signal:f})=>n("figure",{class:`played ${_(m)} ${m===p?"takes":""}`,children:[n(Be,{card:d}),n("figcaption",{children:[n("span",{class:"unseen",children:[ve(e,m)," "]}),m===p?n("span",{class:"tag urgent",children:a("takes_it")}):f&&n("span",{class:"tag",children:mt[f].name})]})]},d)),!c.length&&s.shown_monte&&n(an,{cards:s.shown_monte,label:a("the_monte_shown")}),!c.length&&!s.shown_monte&&n("div",{class:"pile",children:[n("span",{class:"back"}),s.hand_sizes.some(Boolean)?a("monte"):a("deck")]})]})]}),n(Ia,{table:e,events:t,live:!!r,children:u?n("strong",{children:Ra(t,"deal_scored","round_settled")}):Ma(t,e.you)}),n(q_,{table:e,move:r},e.decision),n("div",{class:"asides",children:[s.called&&n(an,{cards:[s.called],label:a("called",{card:Ue(s.called)})}),!s.tricks.length&&i?.taken&&!s.shown_monte&&n(an,{cards:i.taken,label:a("from_the_monte")}),h&&n(an,{cards:h,label:a("in_the_monte")}),l&&s.trick.length>0&&n(an,{cards:l.cards.map(({card:m})=>m),label:a("last_trick",{name:ve(e,l.winner)})})]})]})}function Im({table:e,seat:t}){let{field:o,score:r}=e,s=o.phase==="bid"?o.bids.findLast(i=>i.seat===t):null;return n(b,{children:[o.dealer===t&&o.phase!=="play"&&n("span",{class:"tag",children:a("dealer")}),s&&n("span",{class:s.contract?"tag gold":"tag",children:s.contract??a("pass")}),o.bidder===t&&n("span",{class:"tag gold",children:o.contract}),o.partner===t&&n("span",{class:"tag gold",children:a("partner")}),o.giver===t&&n("span",{class:"tag",children:a("giver")}),o.tricks.length>0&&n("span",{class:"tag",children:[p_(r.thirds[t]??0)," ",a("points_in_short")]})]})}var Om=({count:e,cards:t})=>t?n("div",{class:"held open",children:t.map(o=>n(Be,{card:o},o))}):n("div",{class:"held",role:"img","aria-label":a("size_of_a_deck",{count:e}),children:[...Array(e).keys()].map(o=>n("span",{class:"back"},o))});function B_(e,t){let o=e.you??0,r=e.field.sides,s=(l,c,p)=>({at:`${l} ${c} ${p}`,target:Ie(t,r[l]?.[c][p]?.card)||a("the_face_down_card")});function i(l,c,p){if(p==null)return{verb:l};if(typeof p=="string")return{verb:l,target:Ie(t,p)};let u=ht(t,c)?.effects?.find(({side:h,zone:m})=>h??m);return{verb:l,...s(u?.side==="own"?o:1-o,u?.zone??"mei",p)}}function _(l){switch(l.type){case"summon":return{from:`hand ${l.card}`,verb:a("summon"),at:`${o} mei ${l.slot}`};case"buff":return{from:`hand ${l.card}`,verb:a("play_a_buff",{face:l.face}),...s(o,"mei",l.slot)};case"set":return{from:`hand ${l.card}`,verb:a("set_face_down"),at:`${o} spell ${l.slot}`};case"cast":return{from:`hand ${l.card}`,...i(a("cast"),l.card,l.target)};case"activate":{let c=r[o]?.spell[l.slot]?.card;return{from:`${o} spell ${l.slot}`,...i(a("activate"),c,l.target)}}case"attack":{let c=`${o} mei ${l.slot}`;return l.target===null?{from:c,verb:a("attack_directly")}:{from:c,verb:a("attack"),...s(1-o,"mei",l.target)}}case"throw":return{verb:a("shape",{shape:l.shape})};default:return{verb:{end_turn:a("end_turn"),pass:a("let_the_battle_happen"),ready:a("ready")}[l.type]}}}return e.legal_moves.map(l=>({move:l,..._(l)}))}function G_(e){let t=({at:o,target:r})=>r&&(o??r);return e.filter((o,r)=>e.findIndex(s=>t(s)===t(o))===r)}var W_=2,Nm=2;function j_(e,t){let{phase:o,attack:r,sides:s,summoned:i,spells_played:_,turn:l}=e.field,c=(...h)=>e.legal_moves.some(({type:m})=>h.includes(m));if(!e.legal_moves.length)return Sa(e);if(o==="ready")return`${a("ready_for_the_duel")} ${dn(e)}`;if(o==="throw")return a("throw_first");if(r){let[h,m]=[s[r.seat]?.mei[r.slot],s[1-r.seat]?.mei[r.target??-1]],d={attacker:Ie(t,h?.card),attack:h?.attack},f=m?a("attack_on_my_mei",{...d,target:Ie(t,m.card),defense:m.defense}):a("attack_on_me",d),w=c("activate")?a("pick_a_marked_face_down"):a("no_face_down_card");return`${f} ${w}`}if(!c("end_turn"))return a("summon_first");let p=W_-_,u=[!i&&c("summon")&&a("may_summon"),c("buff")&&a("play_buffs"),c("cast","set")&&a("may_play_spells",{count:p}),c("activate")&&a("use_a_set_card"),c("attack")&&a("attack_with_a_mei")].filter(h=>typeof h=="string");return u.length?a("turn_with_moves",{turn:l,moves:gt(u)}):a("turn_without_moves",{turn:l})}function H_(e,t,o,r,s,i){let[_,l]=[_n(t),_n({...t,...o})],c=a("changed_figures",{figures:l,printed:_}),p=l!==_?c:t.kind!=="mei"&&t.text||`${l}.`,u=h=>i.some(({move:m})=>m.type===h);return u("attack")?`${p} ${a("about_attacking")}`:u("buff")?`${p} ${a("it_goes_under_a_mei")}`:u("set")?`${p} ${a("about_setting",{castable:u("cast")})}`:i.length||!s||e.status!=="playing"?p:`${p} ${Lm(e,t,r)}`}function Lm(e,{kind:t},o){let{phase:r,turn:s,summoned:i,spells_played:_,buffs_played:l,sides:c}=e.field,p=c[e.you??0];return!e.legal_moves.length||!["main","response"].includes(r)?a("it_is_not_your_turn"):o==="buff"?a("it_is_used_by_itself"):o==="spell"?a("it_has_nothing_to_act"):r==="response"?a("only_a_face_down_spell"):o==="mei"?a("nobody_attacks_in_their_first_turn"):t==="mei"?i?a("you_have_summoned"):a("your_three_mei_slots_are_full"):t!=="buff"?_<W_?a("both_your_spell_slots_are_full"):a("you_have_played_two_spells"):s<=Nm&&l?a("your_first_turn_allows_only"):p?.mei.some(Boolean)?a("each_of_your_mei"):a("it_needs_a_mei")}var V_=(e,t)=>t.isTarget(e)?"target":t.isSource(e)?"source":"";function Ts({table:e,seat:t,far:o,set:r,picking:s,live:i}){let _=e.field.sides[t],{attack:l}=e.field,c=e.score.life[t]??0;if(!_)return null;let p=u=>[..._[u].entries()].map(([h,m])=>{let d=`${t} ${u} ${h}`,f=ht(r,m?.card),w=u==="mei"&&l&&h===(t===l.seat?l.slot:l.target);return n("button",{type:"button",class:`slot ${u}${h} ${V_(d,s)} ${w?"fighting":""}`,disabled:!f&&!s.isTarget(d),"aria-pressed":s.picked===d,onClick:()=>s.pick(d),children:[n("span",{class:m?"unseen":"empty",children:[a("name_of_a_slot",{zone:u,number:h+1})," "]}),f&&n(qt,{card:f,now:u==="mei"?_.mei[h]??void 0:void 0,down:m?.face==="down"}),m&&!f&&n("span",{class:"back",role:"img","aria-label":a("a_face_down_card")})]},d)});return n("section",{class:o?"half far":"half","aria-label":a("side_of_the_field",{far:!!o,name:ve(e,t)}),children:[n("div",{class:"vitals",children:[n($a,{table:e,seat:t,live:i,children:[n("span",{class:"tag",children:a("cards_in_hand",{hand_size:_.hand_size})}),n("span",{class:"tag",children:a("cards_in_deck",{deck_size:_.deck_size})})]}),n("div",{class:"life",children:[n("strong",{children:[c," ",n("small",{children:a("life")})]}),n("progress",{value:c,max:Math.max(2e3,c),"aria-hidden":"true"})]}),n(Kt,{label:a("cards_in_graveyard",{length:_.graveyard.length}),title:a("graveyard_of",{name:ve(e,t)}),children:n("ul",{children:[..._.graveyard.entries()].map(([u,h])=>{let m=ht(r,h);return n("li",{children:[n("strong",{children:Ie(r,h)})," ",m&&(m.text||_n(m))]},u)})})})]}),n("div",{class:"slots",children:["mei","buff","spell"].map(p)})]})}function Ss({cards:e,set:t,picking:o,label:r}){return n("fieldset",{class:"mei-hand",children:[n("legend",{class:"unseen",children:r}),[...e.entries()].map(([s,i])=>{let[_,l]=[ht(t,i),`hand ${i}`],c=o.picked===l;return n("button",{type:"button",class:V_(l,o),"aria-pressed":c,onClick:()=>o.pick(l),children:_&&n(qt,{card:_})},s)})]})}function K_({table:e,events:t,set:o,open:r,move:s}){let[i,_]=C(),l=i?.version===e.version?i:void 0,{field:c,version:p}=e,u=e.you??0,h=B_(e,o),m=h.filter(({from:q,verb:k})=>q===l?.spot&&(l?.verb??k)===k),d=[...new Set(m.map(({verb:q})=>q))],f=d.length===1?m:[],w={picked:l?.spot,isSource:q=>h.some(({from:k})=>k===q),isTarget:q=>f.some(({at:k})=>k===q),pick(q){let k=f.find(({at:x})=>x===q);k?s?.(k.move):_(q===l?.spot?void 0:{spot:q,version:p})}},v=q=>r?.[q]??e,[S,E="",I]=l?.spot.split(" ")??[],z=v(Number(S)).field.sides[Number(S)]?.[E][Number(I)],R=ht(o,S==="hand"?E:z?.card),B=!!s&&(S==="hand"||Number(S)===e.you),W=r?.[1-u]?.hand;return n("section",{class:"board mei","aria-label":a("the_duel"),children:[W&&n(Ss,{cards:W.cards,set:o,picking:w,label:a("hand_of",{name:ve(e,1-u)})}),n(Ts,{table:v(1-u),seat:1-u,far:!0,set:o,picking:w,live:!!s}),n(Ia,{table:e,events:t,live:!!s,children:Ma(t,e.you)}),n(Ts,{table:v(u),seat:u,set:o,picking:w,live:!!s}),n("div",{class:c.phase==="response"&&h.length?"decide alarm":"decide",children:[n(Ea,{urgent:h.length>0,children:R?`${Ie(o,R.id)}: ${H_(e,R,E==="mei"?z:void 0,S==="hand"?S:E,B,m)}`:s&&e.status==="playing"&&j_(e,o)}),n("div",{class:"choices",children:[s&&d.map(q=>n(zm,{choices:G_(m.filter(k=>k.verb===q)),move:s,aim:l&&d.length>1?()=>_({...l,verb:q}):void 0},q)),l&&h.length>0&&n("button",{type:"button",class:"quiet",onClick:()=>_(void 0),children:a("back")})]})]}),e.hand&&n(Ss,{cards:e.hand.cards,set:o,picking:w,label:a("hand")})]})}function zm({choices:e,move:t,aim:o}){let[r]=e;return e.length===1||o?n("button",{type:"button",class:"primary",onClick:e.length===1?()=>t(r.move):o,children:n("span",{children:[r.verb,e.length>1?"\u2026":!o&&r.target&&`: ${r.target}`]})}):r.at?n("strong",{class:"prompt urgent",children:a("pick_a_target",{verb:r.verb})}):n("form",{class:"row spread",onSubmit:s=>{s.preventDefault(),t((e[Number(new FormData(s.currentTarget).get("target"))]??r).move)},children:[n("button",{type:"submit",class:"primary",children:r.verb}),n("select",{name:"target","aria-label":a("a_card_in_your_graveyard"),children:[...e.entries()].map(([s,{target:i}])=>n("option",{value:s,children:i},s))})]})}function La(e){let t=e?.game==="mei"?e.options.card_set:void 0,{value:o,error:r}=P(async()=>t?Te(t):void 0,[t]);return{value:o,error:r,ready:!t||!!o}}function za({table:e,set:t,open:o,...r}){return e.game==="mediatore"?n(U_,{table:e,open:o,...r}):t?n(K_,{table:e,set:t,open:o,...r}):null}var Es={Relaxed:1.6,Normal:1,Quick:.25},Fa=Z("mazzo.pace","Normal"),Fm=60,Dm=4e3,qm={trick_won:1400,battle_fought:2200,throws_shown:1200,monte_shown:1500,spell_cast:1200,spell_activated:1200,deal_thrown_in:2500,deal_scored:5e3,pause_asked:0,pause_withdrawn:0,player_ready:0,player_seated:0},Cs=e=>Es[Fa.get()]*Math.max(0,...e.map(({type:t,cause:o})=>o?.by==="clock"?Dm:qm[t]??(o?600:0))),$s=class{constructor(t,o,r){this.id=t;this.invite=o;this.show=r}id;invite;show;shown;newest;wake=()=>{};hurried=!1;get heard(){return(this.newest??this.shown)?.table.version??0}async start(){this.shown={table:await zn(this.id,this.invite),events:[]},this.show(this.shown)}async follow(t,o){let r={after:this.heard,invite:this.invite,text:!0,signal:t,onConnection:o};for await(let s of vt.follow(this.id,r))s.table.version>this.heard&&(this.newest=Sn(s)),this.wake()}hurryTo(t){this.hurried||=t>(this.shown?.table.version??0),this.wake()}async run(t){t.addEventListener("abort",()=>this.wake());for(let o=0;this.shown&&!t.aborted;){let r=this.shown.table.version,s=this.hurried||document.hidden?0:o-Date.now();if(!this.newest||this.heard<=r||s>0){await new Promise(p=>{this.wake=p,s>0&&setTimeout(p,s)});continue}let{events:i}=this.newest,_=i[0]?.version===r+1&&i.filter(({cause:p})=>p).length===1,l=this.heard-r>Fm||document.hidden?void 0:1,c=_?this.newest:await da(this.id,this.invite,{after:r,limit:l}).catch(Um);c&&(this.hurried=!1,o=Date.now()+Cs(c.events),this.shown=c,this.show(c))}}};async function Um(e){if(e instanceof st)throw e;return await Ht(1e3),null}function Y_(e,t){let[o,r]=C(),[s,i]=C(!0),[_,l]=C(),[c,p]=C(0),u=de(null);return D(()=>{let h=new AbortController,m=new $s(e,t,d=>h.signal.aborted||r(d));return u.current=m,m.start().then(()=>Promise.all([m.run(h.signal),m.follow(h.signal,i).catch(ho)])).catch(d=>{h.signal.aborted||(K(d,"unknown_version")?p(f=>f+1):l(d))}),()=>h.abort()},[e,t,c]),{shown:o,online:s,error:_,restarts:c,hurryTo:h=>u.current?.hurryTo(h)}}var Z_=[{stroke:"#b3261e"},{stroke:"#1d4f9c","stroke-dasharray":"7 3"},{stroke:"#256b2d","stroke-dasharray":"2 3"},{stroke:"#8a5a00","stroke-dasharray":"9 3 2 3"}],[As,Q_,J_,X_]=[42,250,10,110];function Bm(e,t){let o=_=>t.find(l=>l.type==="life_changed"&&l.data.seat===_),r=(_,l=o(_))=>l?.type==="life_changed"?l.data.life-l.data.change:e.game==="mei"?e.score.life[_]??0:0,s=e.seats.map((_,l)=>r(l)),i=[{version:1,figures:s}];for(let _ of t){if(_.type==="life_changed")s=s.with(_.data.seat,_.data.life);else if((_.type==="round_settled"||_.type==="forfeit_settled")&&e.game!=="mei")s=s.map((l,c)=>l+(_.data.stakes[c]??0));else continue;i.push({version:_.version,figures:s})}return[...i,{version:t.length,figures:s}]}function ec({table:e,events:t,at:o}){let r=nt(()=>Bm(e,t),[e,t]),s=r.flatMap(({figures:h})=>h),[i,_]=[Math.min(0,...s),Math.max(1,...s)],l=h=>As+Q_*h/t.length,c=h=>J_+X_*(_-h)/(_-i),p=e.game==="mei"?a("life_points"):a("stakes"),u=r.findLast(({version:h})=>h<=o)?.figures??[];return n("section",{class:"panel",children:[n("h2",{children:p}),n("svg",{class:"chart",viewBox:"0 0 300 130",role:"img","aria-label":a("title_over_the_game",{title:p}),children:[[...new Set([i,0,_])].map(h=>n("g",{children:[n("path",{d:`M${As} ${c(h)}h${Q_}`,stroke:"#d9cdb4"}),n("text",{x:As-5,y:c(h)+4,"text-anchor":"end","font-size":"11",children:h})]},h)),n("path",{d:`M${l(o)} ${J_-6}v${X_+12}`,stroke:"#2b2118"}),[...e.seats.keys()].map(h=>n("polyline",{points:r.map(({version:m,figures:d})=>`${l(m)},${c(d[h]??0)}`).join(" "),fill:"none","stroke-width":"2",...Z_[h]},h))]}),n("ul",{class:"legend",children:[...e.seats.keys()].map(h=>n("li",{children:[n("svg",{width:"26",height:"8","aria-hidden":"true",children:n("path",{d:"M0 4h26","stroke-width":"2.500",...Z_[h]})})," ",Ta(e,h),": ",u[h]]},h))})]})}function tc(e){let{id:t,invite:o}=e,{value:r,error:s}=P(async()=>{let i=await g(y.GET("/v1/tables/{table}/export",{params:Oe(t,o),fetch:it}));return{table:await zn(t,o),exported:i}},[t,o]);return r?.table.round===0?n(oe,{error:new Error(a("no_card_was_dealt"))}):r?n(Gm,{...e,...r}):n(oe,{error:s})}function Gm({id:e,invite:t,query:o,table:r,exported:s}){let i=s.events,_=nt(()=>{let O=i.flatMap(({version:ce},Wn)=>i[Wn+1]?.cause||!i[Wn+1]?[ce]:[]),ne=i.find(({type:ce})=>ce==="round_started")?.version??i.length;return O.filter(ce=>ce>=ne)},[i]),l=O=>Math.max(0,_.findIndex(ne=>ne>=Math.min(O,i.length))),c=nt(()=>i.filter(O=>O.type==="round_started"),[i]),p=nt(()=>i.flatMap(({type:O,version:ne})=>O==="deal_scored"&&c.findLast(ce=>ce.version<ne)?.data.round||[]),[i]),u=O=>c.find(({data:ne})=>ne.round===Number(O))?.version,h=()=>l(u(o.get("round"))??Number(o.get("at"))),m=()=>[...r.seats.keys()].map(String).find(O=>O===o.get("seat"))??"all",[d,f]=C(h),[w,v]=C(m),[S,E]=C(!1);D(()=>{f(h()),v(m())},[o]);let I=_[d]??i.length,z=O=>[`replays/${e}`,{at:O,seat:w}],R=La(r),B=Wm(I),W=w==="all"?[...r.seats.keys()]:[Number(w)],{value:q,error:k}=P(()=>Promise.all(W.map(O=>zn(e,t,{at:B,seat:O}))),[B,w]),x=q?.[q.length>1?r.you??0:0],G=Pa({id:e,invite:t,seats:W},x?.version??0);if(D(()=>{if(x?.version!==I||(Ye(...z(I)),!S))return;if(d===_.length-1)return E(!1);let O=setTimeout(()=>f(d+1),Math.max(250,Cs(i.slice(_[d-1]??I,I))));return()=>clearTimeout(O)},[S,x,I]),!x||!R.ready)return n(oe,{error:k??R.error});let te=(O,ne,ce)=>n("button",{type:"button",class:"repeats","aria-label":O,onClick:()=>f(Math.max(0,Math.min(ce,_.length-1))),children:ne});return n("div",{class:"table-page replay","data-version":x.version,children:[n("div",{class:"bar",children:[n(yo,{}),n("div",{class:"heading",children:[n(F,{children:a("game_replay",{game:H[r.game]})}),x.game==="mediatore"&&n("small",{children:ca(x)})]})]}),n("section",{class:"panel controls","aria-label":a("replay_controls"),children:[n("div",{class:"row",children:[te(a("first_move"),"|\u2039",0),te(a("previous_move"),"\u2039",d-1),n("button",{type:"button",class:"primary",onClick:()=>E(!S),children:S?a("pause"):a("play")}),te(a("next_move"),"\u203A",d+1),te(a("last_move"),"\u203A|",_.length)]}),n(M,{label:a("move_step_of_length",{step:d,length:_.length-1}),children:n("input",{type:"range",max:_.length-1,value:d,onInput:O=>f(O.currentTarget.valueAsNumber)})}),c.length>1&&n(M,{label:a("round"),children:n("select",{value:c.findLast(({version:O})=>O<=I)?.data.round,onChange:O=>f(l(u(O.currentTarget.value)??0)),children:c.map(({data:O})=>n("option",{value:O.round,children:p.includes(O.round)?a("round_and_deal",{round:O.round,deal:p.indexOf(O.round)+1}):a("round_without_a_deal",{round:O.round})},O.round))})}),n(M,{label:a("seen_by"),children:n("select",{value:w,onChange:O=>v(O.currentTarget.value),children:[n("option",{value:"all",children:a("all_hands")}),[...r.seats.keys()].map(O=>n("option",{value:O,children:Ta(r,O)},O))]})})]}),n(U,{error:k}),n("div",{class:"table-layout",children:[n("div",{children:[n(za,{table:{...x,legal_moves:[]},events:G.events,set:R.value,open:q&&q.length>1?q:void 0}),n(e_,{table:r,exported:s,invite:t})]}),n("div",{class:"side",children:[n(ec,{table:r,events:i,at:x.version}),x.game==="mediatore"&&n(xa,{table:x,invite:t}),n(Oa,{...G,linkTo:O=>L(...z(O))}),n("section",{class:"panel","aria-label":a("share"),children:[n(ke,{label:a("link_to_this_move"),text:Ze(`replays/${e}`,{at:I,seat:w,invite:r.invite??t})}),r.visibility==="private"&&n("p",{class:"soft",children:r.invite??t?a("link_with_an_invite"):a("link_without_an_invite")})]})]})]})]})}function Wm(e){let[t,o]=C(e);return D(()=>{let r=setTimeout(()=>o(e),60);return()=>clearTimeout(r)},[e]),t}function nc({query:e}){let[t,o]=[e.get("game")==="mei"?"mei":"mediatore",e.get("rated")==="true"],r=(m,d)=>location.replace(L("find",{game:m,rated:String(d)})),s=P(()=>Te("starter"),[]).value,{pools:i,mine:_,error:l,reload:c}=rn(),p=m=>i?.filter(d=>d.game===m);async function u(m){await ye(m);let d=m("pool")?JSON.parse(m("pool")):{game:t,rated:!!m("rated")};location.assign(await Do(d,m("deck")||void 0))}async function h(m){let d=await It(m);d&&ee(`tables/${d}`),c()}return n("form",{class:"panel narrow",onSubmit:j(u),children:[n(F,{children:a("find_players")}),_?.map(m=>n("p",{class:"notices",children:[a("you_are_looking",{game:H[m.game]})," ",n("button",{type:"button",onClick:()=>$(()=>h(m.id)),children:a("stop_that_search")})]},m.id)),n("div",{class:"fields",children:[n(ge,{}),n(M,{label:a("game"),children:n("select",{value:t,onChange:m=>r(m.currentTarget.value,o),children:Object.entries(H).map(([m,d])=>n("option",{value:m,children:a("game_with_seekers",{title:d,count:sn(p(m))})},m))})}),t==="mei"&&s&&n(va,{set:s})]}),n("label",{class:"check",children:[n("input",{type:"checkbox",name:"rated",defaultChecked:o,onChange:m=>r(t,m.currentTarget.checked)})," ",a("rated_the")]}),n("p",{class:"soft",children:a("terms_of_a_seek",{game:t})}),n("p",{children:n("button",{type:"submit",class:"primary",disabled:t==="mei"&&!s,children:a("find_a_game")})}),n("h2",{children:a("waiting_now")}),n(U,{error:l}),p(t)?.length===0&&n("p",{class:"soft",children:a("nobody_else_is_waiting_for_game",{game:H[t]})}),n("ul",{class:"list",children:p(t)?.map(m=>n("li",{class:"row spread",children:[n("span",{children:[n("strong",{children:a("count_waiting",{count:m.waiting})}),n("small",{children:Ft(m)})]}),n("button",{type:"submit",name:"pool",value:JSON.stringify(zt(m)),"aria-label":a("join_with_terms",{terms:Ft(m)}),children:a("join")})]},JSON.stringify(zt(m))))})]})}var xs=Z("mazzo.sound",!1),Da=Z("mazzo.notifications",!1);function oc(){let e=new AudioContext,[t,o]=[new OscillatorNode(e,{frequency:880}),new GainNode(e,{gain:.2})];o.gain.exponentialRampToValueAtTime(.001,.4),t.connect(o).connect(e.destination),t.start(),setTimeout(()=>e.close(),1e3)}function jm(e){try{let t=new Notification(e,{icon:"static/icon.svg"});return t.onclick=()=>focus(),t}catch{}}function qa(e,t){D(()=>{if(!e||document.hasFocus())return;xs.get()&&oc();let o=Da.get()?jm(t):void 0;return()=>o?.close()},[e])}function mn(){let[e,t]=[xs.use(),Da.use()];function o(){xs.set(!e),e||oc()}async function r(){let s=t||await Notification.requestPermission()==="granted";if(Da.set(s&&!t),!s)throw new Error(a("this_browser_blocks_notifications_from_mazzo"))}return n("fieldset",{class:"alerts",children:[n("legend",{children:a("if_it_is_my_turn")}),n("label",{class:"check",children:[n("input",{type:"checkbox",checked:e,onChange:o})," ",a("play_a_sound")]}),"Notification"in window&&n("label",{class:"check",children:[n("input",{type:"checkbox",checked:t,onChange:({currentTarget:s})=>$(r).then(()=>s.checked=Da.get())})," ",a("show_a_notification")]})]})}var Hm=15e3,Ua=Z("mazzo.interrupted-seek","",{storage:"sessionStorage"}),Ps=(e,t)=>$(async()=>{let o=await It(e);o?location.replace(L(`tables/${o}`)):await t()}),ac=(e,t)=>Ps(e.id,async()=>location.replace(await Do(zt(e),t)));function Vm(e,t){let[o,r]=C({});return D(()=>{let s=new AbortController,[i,_]=[!0,0];async function l(){for(;i&&!s.signal.aborted;)try{let u=await Il(e,_);if(s.signal.aborted)return;if([i,_]=[u.status==="waiting"&&Ua.get()!==e,5],u.table)return location.replace(L(`tables/${u.table}`));Ua.get()===e&&await ac(u,t).then(()=>Ua.set("")),r({seek:u})}catch(u){if(!(u instanceof ie))return r({error:u});r(({seek:h})=>({seek:h,offline:!0})),_=0,await Ht(1e3)}}async function c(){s.abort(),i&&!navigator.onLine&&go(a("seek_not_cancelled",{seconds:In}));let u=i&&await It(e).catch(()=>{});u&&location.assign(L(`tables/${u}`))}function p(){i&&Ua.set(e),addEventListener("pageshow",()=>location.reload()),c()}return addEventListener("pagehide",p,{signal:s.signal}),addEventListener("offline",()=>r(({seek:u})=>({seek:u,offline:!0})),{signal:s.signal}),l(),()=>{c()}},[e]),o}function rc({id:e,deck:t}){let{seek:o,error:r,offline:s}=Vm(e,t),{pools:i}=rn(),[_,l]=C(!1);if(D(()=>{let w=setTimeout(()=>l(!0),Hm);return()=>clearTimeout(w)},[]),!o)return n(oe,{error:r});let{game:c,status:p}=o,u=c==="mei"?2:4,h=Math.min(u-1,1+sn(i?.filter(w=>_s(w,o)))),m=p!=="waiting"?a("the_search_has_ended"):s?a("no_connection"):a("looking_for_players");function d(){return p==="expired"?a("this_page_lost_touch"):p!=="waiting"?a("it_was_cancelled"):s?a("offline_while_seeking",{seconds:In}):a("seekers_waiting",{count:h,seats:u})}let f=()=>location.replace(L("find",{game:c,rated:String(o.rated)}));return n("section",{class:"panel narrow",children:[n(F,{children:m}),n("p",{children:[n("strong",{children:[H[c],"."]})," ",Ft(o),"."]}),n("p",{role:"status",children:d()}),_&&p==="waiting"&&!s&&n("p",{children:a("it_is_quiet_just_now")}),n("div",{class:"row",children:[p!=="waiting"&&n("button",{type:"button",class:"primary",onClick:()=>ac(o,t),children:a("look_again")}),_&&!s&&n("button",{type:"button",class:p==="waiting"?"primary":"",onClick:()=>Ps(e,()=>ma(c,t)),children:a("play_bots_instead")}),n("button",{type:"button",onClick:()=>Ps(e,f),children:p==="waiting"?a("cancel"):a("change_the_search")})]}),p==="waiting"&&n(mn,{})]})}var Rs=({of:e,children:t})=>n("ul",{class:"catalogue",children:[t,e.map(o=>n("li",{children:n(qt,{card:o})},o.id))]});function Km(e){let t=new Map;for(let[o,r]of Object.entries(e)){let[s,i="",..._]=o.split("."),l=s==="cards"?i:"",c=(l?_:[s,i,..._]).findLast(h=>/^[a-z]/.test(h??"")),p=["body","header","do","cards",void 0].includes(c)||o.startsWith("row ")?"":` (${c})`,u=r.map(h=>/`\.$/.test(h)?h:h+p);t.set(l,[...t.get(l)??[],...u])}return t}function sc({file:e,sheet:t,children:o}){let r=Km(t.errors),s=Object.values(t.errors).flat().length+(t.more_errors??0),i=_=>_?.map(l=>n("p",{children:l},l));return n(b,{children:[n("section",{class:"panel",children:[n(F,{children:A(t.name||e)}),n("p",{role:"status",children:[s?a("faults_in_a_sheet",{file:A(e),count:s,more:!!t.more_errors}):a("sheet_without_faults",{count:t.cards.length,notes:!!t.notices?.length})," ",a("nothing_is_saved_yet")]}),r.has("")&&n("div",{class:"trouble",children:i(r.get(""))}),n(wa,{of:t.notices}),o]}),n(Rs,{of:t.cards,children:[...r].map(([_,l])=>_&&n("li",{class:"trouble faulty",children:[n("strong",{children:_}),i(l)]},_))})]})}function ic({id:e}){let{value:t,error:o}=P(()=>Te(e),[e]);return t?n(b,{children:[n("section",{class:"panel",children:[n(F,{children:A(t.name)}),n("form",{class:"row end",onSubmit:j(r=>ye(r).then(()=>ba(t.id))),children:[n("a",{class:"button primary",href:L("decks",{set:t.id}),children:a("build_a_deck")}),n("a",{class:"button",href:L("new",{set:t.id}),children:a("duel_a_friend")}),t.decks.length>0&&n(b,{children:[n(ge,{}),n("button",{type:"submit",children:a("duel_a_bot")})]}),n("button",{type:"button",onClick:()=>$(()=>Ee(`v1/card-sets/${t.id}?format=xlsx`)),children:a("download")})]}),n(ke,{label:a("link_to_share"),text:Ze(`sets/${t.id}`)})]}),n(Rs,{of:t.cards})]}):n(oe,{error:o})}var Ym={"name, kind":a("every_card_has_both"),"attack, defense":a("for_a_mei"),"effect1, effect2, effect3":a("for_a_spell_or_trap"),continuous:a("yes_for_a_spell"),"deck rush: Its name":a("a_ready_made_deck")},Zm={"damage 200, heal 200, draw 1":a("life_points_and_cards"),"modify own 200 0":a("a_meis_attack_and_defense"),"destroy mei":a("an_opposing_card"),"bounce opponent":a("a_mei_goes_back"),"revive, recover":a("from_your_graveyard_a_mei"),"negate attack":a("ends_the_attack_on_you"),"aura own 100 0":a("changes_every_mei_of_that_side"),"upkeep heal 50":a("as_each_of_your_turns_starts")},lc=({of:e})=>n("dl",{children:Object.entries(e).map(([t,o])=>n(b,{children:[n("dt",{children:t}),n("dd",{children:o})]},t))}),Ms=()=>n(Kt,{label:a("how_to_write_a_card"),children:[n("h3",{children:a("columns")}),n(lc,{of:Ym}),n("p",{children:a("rows_above_the_header")}),n("h3",{children:a("effects")}),n(lc,{of:Zm})]});var Qm=2**20;async function Jm(e){if(e.size>Qm)throw new Error(a("that_file_is_over_1_mb"));let t=await e.arrayBuffer(),o={params:{query:{name:[...e.name.replace(/\.\w+$/,"")].slice(0,80).join("")||a("untitled")}},headers:{"Content-Type":/\.json$/i.test(e.name)?"application/json":"text/csv"},body:{},bodySerializer:()=>t},r=await g(y.POST("/v1/card-sheets",o)).catch(s=>{if(!K(s,"invalid_request","malformed_request"))throw s;let i=[s.problem.reason==="body_not_text"?a("file_not_text",{why:s.problem.values?.why}):s.problem.detail];return{id:null,name:"",cards:[],errors:s.problem.errors??{body:i}}});return{file:e.name,request:o,sheet:r}}function cc(){let[e,t]=C(),{value:o,error:r,reload:s}=P(()=>Promise.all([Te("starter"),hs()]),[]),i=o?.[1].filter(({id:u})=>u!==o[0].id);function _({currentTarget:u}){let h=u.files?.[0];h&&$(()=>Jm(h).then(t)).then(()=>u.value="")}async function l(){let{id:u}=await g(y.POST("/v1/card-sets",e?.request));return ee(`sets/${u}`),a("the_set_is_saved")}async function c({id:u,name:h}){let m=a("name_leaves_your_list",{name:A(h)});if(await N(a("remove_this_set"),m,a("remove_it")))return await g(y.DELETE("/v1/card-sets/{card_set}",{params:{path:{card_set:u}}})),s(),a("removed")}let p=(u,h)=>n("button",{type:"button",onClick:()=>$(()=>Ee(`v1/card-sets/${u}?format=xlsx`)),children:h});return n(b,{children:[n("div",{class:"columns",hidden:!!e,children:[n("section",{class:"panel",children:[n(F,{children:a("design_a_card_set")}),n("p",{children:a("write_one_card_on_each")}),n("div",{class:"row",children:[p("template",a("download_a_template")),p("starter",a("download_the_starter_set"))]}),n(_c,{label:a("your_sheet"),choose:_}),n(Ms,{})]}),n("section",{class:"panel",children:[n("h2",{children:a("my_sets")}),n(U,{error:r}),i?.length===0&&n("p",{class:"soft",children:a("none_yet")}),n("ul",{class:"list",children:i?.map(u=>n("li",{class:"row spread",children:[n("a",{href:L(`sets/${u.id}`),children:[A(u.name)," ",n("small",{class:"set-id",children:u.id.slice(0,6)})]}),n("button",{type:"button","aria-label":a("remove_name",{name:u.name}),onClick:()=>$(()=>c(u)),children:a("remove")})]},u.id))})]})]}),e&&n(sc,{...e,children:[n(_c,{label:a("choose_it_again_or_another"),choose:_}),n("div",{class:"row",children:[e.sheet.id&&n("button",{type:"button",class:"primary",onClick:()=>$(l),children:a("save_this_set")}),n("button",{type:"button",onClick:()=>t(void 0),children:a("cancel")}),n(Ms,{})]})]})]})}var _c=({label:e,choose:t})=>n("div",{class:"row end",children:n(M,{label:e,children:n("input",{type:"file",accept:".xlsx,.ods,.csv,.tsv,.txt,.json",onChange:t})})});var Xm=2e4;function ep(e){if(e.game!=="mediatore"||!e.round)return 0;let t=!["ready","cut","bid"].includes(e.field.phase);return(e.options.deals??0)-e.score.deals-Number(t)}function uc({table:e}){let t=e.seats.filter((s,i)=>i!==e.you&&(e.substitutes||!s?.left)).length,o=(e.forfeit??0)*ep(e)*t,r=n("strong",{children:n(us,{table:e,count:o})});return n(b,{children:[n("p",{children:e.substitutes?a("leaving_with_substitutes"):a("it_ends_the_game_for_everybody")}),o>0&&n("p",{children:e.substitutes?Q("forfeit_unless_replaced",{amount:r}):e.field.phase==="bid"?Q("you_pay_a_forfeit",{amount:r}):Q("you_pay_a_forfeit_of_amount",{amount:r})}),e.forfeit&&e.round>0&&n("p",{children:a("leaver_cannot_win",{substitutes:e.substitutes})})]})}function dc({table:e}){let t=e.legal_moves.some(({type:i})=>i==="ready"),o=Gn(t?e.deadline:null),r=o!==void 0&&o<Math.min(Xm,500*(e.turn_seconds??0)),s=a("last_call");return qa(r?e.decision:null,s),D(()=>{if(r)return go(s),lt},[r]),null}function mc({table:e,invite:t}){let o=e.you!==null,r=T.use()?.id,s=!o&&[...e.seats,...e.replaced].some(c=>c?.player===r),i=e.invite??t;async function _(c){await ye(c),await he(e.id,{forfeit:e.forfeit},t)}let l=Me(e.open_seats.map(c=>e.seats[c]));return n("section",{class:"panel offer",children:[n("h2",{children:a("a_seat_is_open")}),n("p",{children:Q("waiting_for_a_substitute_until",{names:l,time:n(un,{deadline:e.deadline??""})})}),o&&e.forfeit&&e.round>0&&n("p",{children:a("why_to_stay")}),s&&e.forfeit&&e.round>0&&n("p",{children:a("sit_down_again")}),!o&&!s&&n(b,{children:[n(ln,{table:e}),n("p",{children:a("you_owe_nothing")})]}),!o&&n("form",{class:"row end",onSubmit:j(_),children:[n(ge,{}),n("button",{type:"submit",class:"primary",children:a("sit_down")})]}),o&&!e.book&&n("button",{type:"button",class:"primary",onClick:()=>$(()=>he(e.id,{seat:e.open_seats[0],bot:"strong"})),children:a("seat_a_bot")}),o&&(e.visibility==="public"||i)&&n(ke,{label:a("invite_link"),text:Ze(`tables/${e.id}`,{invite:i})})]})}var pc=({id:e})=>({path:{table:e}});async function hc(e){await g(y.DELETE("/v1/tables/{table}/pause",{params:pc(e)}))}async function tp(e){let t=Me(e.pause_asked_by.map(r=>e.seats[r])),o=a("about_a_pause",{others:t,count:e.pause_asked_by.length});await N(a("pause_the_table"),o,a("ask_for_a_pause"))&&await g(y.PUT("/v1/tables/{table}/pause",{params:pc(e)}))}function Is({table:e,small:t}){if(!e.turn_seconds||e.paused||e.seats.some(s=>s?.left)||!!t!=e.pause_asked_by.length>0)return null;let o=e.pause_asked_by.includes(e.you??-1),r=o?a("stop_asking_for_a_pause"):a("pause");return n("button",{type:"button",class:t?"primary":"quiet",title:r,"aria-label":r,onClick:()=>$(()=>(o?hc:tp)(e)),children:t?n("svg",{width:"10",height:"12","aria-hidden":"true",children:n("path",{d:"M2 0v12M8 0v12",stroke:"currentColor","stroke-width":"3"})}):r})}var fc=({table:e})=>n("section",{class:"panel offer row spread",children:[n("div",{children:[n("h2",{children:a("paused")}),a("about_being_paused")]}),e.you!==null&&n("button",{type:"button",class:"primary",onClick:()=>$(()=>hc(e)),children:a("resume")})]});var[np,yc]=[700,30];function gc({table:e,invite:t}){let[o,r]=C(0);async function s(){let l=await g(y.GET("/v1/tables/{table}/ratings",{params:Oe(e.id,t)}));return!l.ratings.length&&!l.taken_out&&o<yc&&setTimeout(()=>r(o+1),np),l}let{ratings:i,taken_out:_}=P(s,[e.id,o]).value??{};return _?n("p",{class:"soft",children:a("taken_out_of_the_ratings")}):i?.length?n(b,{children:[n("h3",{children:a("ratings")}),n("ul",{class:"totals",children:i.map((l,c)=>n("li",{children:[n("a",{href:L(`players/${l.player}`),children:ve(e,c)}),n(cn,{...l}),n("span",{children:Ke(l.change)})]},l.player))}),i.some(({provisional:l})=>l)&&n("p",{class:"soft",children:a("about_the_question_mark")})]}):o===yc?n("p",{class:"soft",children:a("this_game_has_changed_no_rating")}):null}var op=4e3;function ap(e){let t=Nt({...e.score,...e});return t.length?t.length===1&&t[0]?.player===T.get()?.id?a("you_win"):a("winners",{names:Me(t),count:t.length}):e.game==="mei"&&e.score.ending?a("a_draw"):a("the_table_closed_with_no_result")}var vc=({table:e,events:t})=>n("section",{class:"panel result",children:[n("h2",{children:ap(e)}),n("p",{children:Ra(t,e.game==="mei"&&e.score.ending?"duel_ended":"table_finished")})]});async function rp(e){let{id:t,game:o,you:r,forfeit:s}=await g(y.POST("/v1/tables/{table}/rematch",{params:{path:{table:e}}})).catch(i=>{throw K(i,"not_found")?new Error(a("you_have_given_up")):i});o!=="mei"&&r===null&&await he(t,{forfeit:s}).catch(J("table_not_playing")),ee(`tables/${t}`)}function Os({table:e,invite:t}){let{id:o,stake:r,book:s}=e,i=Xe({...e.score,...e}),_=i.some(({player:u})=>u===T.get()?.id),l=()=>g(y.GET("/v1/tables/{table}/rematch",{params:{path:{table:o}}})).catch(J("not_found")),c=P(async()=>_?l():void 0,[o],op).value,p=e.round>0;return n("section",{class:"panel outcome","aria-label":a("the_result"),children:[p&&n("ul",{class:"totals",children:i.map(({player:u,display_name:h,total:m})=>n("li",{children:[h,n("strong",{children:r?n(Ae,{amount:m*r.amount,currency:r.currency,sign:!0}):Ke(m)})]},u))}),e.rated&&p&&n(gc,{table:e,invite:t}),c&&n(b,{children:[n("h3",{children:a("the_rematch")}),n(et,{tables:[c],empty:""})]}),n("div",{class:"row centre",children:[s&&p&&_&&n("a",{class:"button primary",href:L(`books/${s}`),children:a("settle_up")}),_&&n("button",{type:"button",class:"primary",onClick:()=>$(()=>rp(o)),children:a("rematch")}),p&&n("a",{class:"button",href:L(`replays/${o}`),children:a("replay_and_audit")}),n("a",{class:"button",href:"#/",children:a("back_to_the_lobby")})]})]})}function Ba({table:e,standUp:t}){let o=T.use()?.id,[r,s]=[o===e.creator,{table:e.id}],i=f=>e.invited.find(w=>w.seat===f),_=(Gn(e.kept_until)??1)>0,l=!!e.kept_until&&e.you!==null,c=P(async()=>r&&e.book?(await y.GET("/v1/books/{book}",{params:re({id:e.book})})).data:void 0,[e.book]).value,p=[...e.seats,...e.invited].map(f=>f?.player),u=c?kt(c).filter(({player:f})=>!p.includes(f)):[];async function h(f,w){await g(y.PUT("/v1/tables/{table}/reserved",{params:{path:s},body:{reserved:e.reserved.with(f,w)}}))}async function m(f,w=""){let v=!!e.seats[f],S=a("about_opening_a_seat",{name:w,taken:v});if(await N(a("open_this_seat"),S,a("open_it"))){if(!v)return h(f,null);await g(y.DELETE("/v1/tables/{table}/seats/{seat}",{params:{path:{...s,seat:String(f)},query:{player:e.seats[f]?.player}}}))}}let d=(f,w)=>n("button",{type:"button",onClick:()=>$(w),children:f});return n(b,{children:[n("ol",{class:"list",children:[...e.seats.entries()].map(([f,w])=>{let v=w??i(f),S=v&&v.player!==o&&(r||!w&&l&&!_);return n("li",{class:"row spread",children:[w?n("strong",{children:w.display_name}):n("span",{class:"soft",children:v?a("kept_for_name",{name:v.display_name}):a("free_seat")}),f===e.you&&t&&n("button",{type:"button",onClick:t,children:a("stand_up")}),S&&d(a("open_the_seat"),()=>m(f,v.display_name)),!v&&r&&!e.book&&!e.rated&&d(a("seat_a_bot"),()=>he(e.id,{seat:f,bot:"strong"})),!v&&u.length>0&&n("select",{"aria-label":a("keep_it_for"),onChange:({currentTarget:E})=>$(()=>h(f,E.value)).then(()=>E.value=""),children:[n("option",{value:"",children:a("keep_it_for")}),u.map(({player:E,display_name:I})=>n("option",{value:E,children:I},E))]})]},f)})}),l&&!r&&_&&e.invited.length>0&&n("p",{class:"soft",children:Q("you_can_open_a_kept",{time:n(un,{deadline:e.kept_until??""})})})]})}function bc({table:e,invite:t,set:o,news:r,leave:s}){let i=T.use()?.id,_=f=>e.invited.find(w=>w.seat===f),l=e.invited.some(({player:f})=>f===i),c=e.seats.some((f,w)=>!f&&!_(w)),p=[`tables/${e.id}`,{invite:e.invite??t}];async function u(f){await ye(f),await he(e.id,{deck:f("deck")||void 0,forfeit:e.forfeit},t)}function h(){e.invite&&bo(e.id,e.invite),$(s)}async function m(){if(await N(a("decline_this_seat"),a("it_is_then_open"),a("decline_it")))return await s(),ee(""),a("declined")}async function d(){await N(a("cancel_this_table"),a("it_closes_for_everybody"),a("cancel_the_table"))&&await g(y.DELETE("/v1/tables/{table}",{params:{path:{table:e.id}}}))}return n("section",{class:"panel narrow",children:[n("h2",{children:e.name?A(e.name):a("waiting_for_players")}),n(ln,{table:e}),e.stake&&n("p",{children:dn(e)}),n(Ba,{table:e,standUp:h}),n("p",{class:"soft",role:"status",children:r}),e.hidden&&n("p",{class:"via",children:a("this_table_is_hidden")}),n(Ca,{table:e}),e.you===null&&(l||c)&&n("form",{class:"row end",onSubmit:j(u),children:[n(ge,{}),o&&n(va,{set:o}),n("button",{type:"submit",class:"primary",children:a("sit_down")}),l&&n("button",{type:"button",onClick:()=>$(m),children:a("decline")})]}),(e.visibility==="public"||p[1].invite)&&n(ke,{label:a("invite_link"),text:Ze(...p)}),e.you!==null&&n(mn,{}),i===e.creator&&n("button",{type:"button",onClick:()=>$(d),children:a("cancel_this_table_button")})]})}var sp=({round:e,seats:t,invited:o})=>!e&&[...t,...o].some(r=>r&&r.player===T.get()?.id);function wc({id:e,invite:t}){let{shown:o,online:r,error:s,restarts:i,hurryTo:_}=Y_(e,t),l=La(o?.table),c=Pa({id:e,invite:t,history:i},o?.table.version??0,o?.events),p=Fa.use(),[u,h]=C(null),m=de(null),d=o?.table.legal_moves.length&&o.table.decision!==u?o.table.decision:null,f=H[o?.table.game??""]??"",w=a("your_turn_at_game",{game:f});if(qa(d,w),I_(!!(o?.table.deadline??o?.table.kept_until)),D(()=>{d&&document.activeElement===document.body&&m.current?.querySelector(".prompt")?.focus({preventScroll:!0})},[d]),o&&sp(o.table)&&K(s,"not_found"))return n(oe,{error:new Error(a("seat_was_opened"))});if(s||!o||!l.ready)return n(oe,{error:s??l.error});let v=d?o.table:{...o.table,legal_moves:[]},S={table:e},E=W=>$(async()=>{_(await f_(v,W)),h(d)}),I=()=>g(y.DELETE("/v1/tables/{table}/seats/me",{params:{path:S}})).catch(J("not_seated","table_not_playing")),z=()=>$(async()=>await N(a("leave_this_table"),n(uc,{table:v}),a("leave_the_table"))?I():null),R=v.status==="finished",B=v.you!==null&&v.status==="playing"&&!v.seats[v.you]?.left;return n("div",{class:"table-page","data-decision":d??"",children:[n("div",{class:"bar",children:[n(yo,{}),n("div",{class:"heading",children:[n(F,{tab:d?`\u25B6 ${w}`:f,children:f}),n("small",{children:[v.game==="mediatore"&&v.round>0&&n("span",{children:ca(v)}),v.stake&&n("span",{children:Q("amount_a_stake",{amount:n(Ae,{...v.stake})})}),v.you===null&&v.status==="playing"&&n("span",{children:a("watching")})]})]}),n("span",{role:"status",class:"connection",children:!r&&n("span",{class:"tag urgent",children:a("reconnecting")})}),B&&n(Is,{table:v,small:!0}),n(Ln,{game:v.game,label:a("rules"),table:v}),B&&n("button",{type:"button",class:"quiet",onClick:z,children:a("leave")})]}),v.status==="waiting"?n(b,{children:[n(bc,{table:v,invite:t,set:l.value,news:c.events.at(-1)?.text,leave:I}),n("div",{class:"narrow",children:n(wr,{table:v,invite:t})})]}):n("div",{class:"table-layout",children:[n("div",{ref:m,children:[v.paused&&n(fc,{table:v}),v.open_seats.length>0&&n(mc,{table:v,invite:t}),n(dc,{table:v}),R&&n(vc,{table:v,events:c.events}),R&&v.game==="mei"&&n(Os,{table:v,invite:t}),(!R||v.round>0)&&n(za,{table:v,events:c.events,set:l.value,move:E}),R&&v.game!=="mei"&&n(Os,{table:v,invite:t}),R&&v.you!==null&&v.round>0&&n(wt,{}),B&&n("div",{class:"row centre below-the-board",children:n(Is,{table:v})}),!R&&!v.round&&v.creator===T.get()?.id&&n("section",{class:"panel","aria-label":a("seats"),children:n(Ba,{table:v})}),v.name&&n("p",{class:"via",children:A(v.name)}),v.hidden&&n("p",{class:"via",children:a("this_table_is_hidden")}),n(Ca,{table:v})]}),n("div",{class:"side",children:[v.game==="mediatore"&&(!R||v.round>0)&&n(xa,{table:v,invite:t}),n(Oa,{...c,children:n("select",{"aria-label":a("pace"),value:p,onChange:W=>Fa.set(W.currentTarget.value),children:Object.keys(Es).map(W=>n("option",{value:W,children:a("pace_named",{name:W})},W))})}),B&&n("div",{class:"panel",children:n(mn,{})}),n(wr,{table:v,invite:t})]})]})]})}var ip=()=>[...document.querySelectorAll("main form :is(input:not([type]), textarea)")].some(({value:e,defaultValue:t,readOnly:o})=>!o&&e!==t);function kc(){async function e({currentTarget:t}){let o=a("the_page_loads_again");!ip()||await N(a("change_the_language_now"),o,a("change_it"))?Fi(t.value):t.value=$e}return n("select",{"aria-label":a("language"),onChange:e,children:zi().map(([t,o])=>n("option",{value:t,lang:t,selected:t===$e,children:o},t))})}function lp(e){let{page:t,query:o}=e;return t==="sign-in"?n(Ll,{query:o}):t==="join"?n(Gl,{query:o}):t==="authorize"?n(ql,{query:o}):t==="device"?n(Ul,{query:o}):n(Bl,{children:n(_p,{...e})})}function _p({page:e,id:t,query:o}){let r=T.use(),s=Yi(t);return e==="tables"?n(wc,{id:t,invite:s}):e==="replays"?n(tc,{id:t,invite:s,query:o}):e==="account"?n(pe,{children:r&&n(Dl,{me:r})}):e==="new"?n(pe,{children:n($_,{book:o.get("book")??"",set:o.get("set")??""})}):e==="decks"?n(pe,{children:n(A_,{setId:o.get("set")??"starter",back:o.get("back")})}):e==="games"?n(pe,{children:n(m_,{query:o})}):e==="find"?t?n(pe,{children:n(rc,{id:t,deck:o.get("deck")??void 0})}):n(nc,{query:o}):e==="leaders"?n(R_,{game:t||"mediatore"}):e==="players"?n(M_,{player:t}):e==="sets"?t?n(ic,{id:t}):n(pe,{children:n(cc,{})}):e==="books"&&s&&!r?n(Nn,{id:t,invite:s}):e==="books"?n(pe,{children:t?n(d_,{id:t,invite:s,view:o.get("view")??""}):n(i_,{})}):n(y_,{})}function cp(){let e=wo(),t=T.use(),o=zl(t),r=de(null),s=`${e.page}/${e.id}`,i=de(s);return D(()=>{i.current!==s&&r.current?.focus({preventScroll:!0}),i.current=s},[s]),Hi(s),n(b,{children:[n("header",{class:"top",children:[n("a",{class:"brand",href:"#/",children:[n("img",{src:"static/icon.svg",alt:"",width:"28",height:"28"}),"Mazzo"]}),n("nav",{"aria-label":a("main"),children:[n("a",{href:"#/decks",children:a("decks")}),n("a",{href:"#/books",children:a("books")}),n("a",{href:"#/account",children:t?a("account"):a("sign_in")})]})]}),n("main",{ref:r,tabIndex:-1,children:t&&o&&e.page!=="sign-in"&&e.page!=="join"?n(Fl,{me:t,deleted:o.deleted}):n(b,{children:[n(x_,{}),n(lp,{...e},`${s} ${t?.id}`)]})}),n("footer",{children:n(kc,{})}),n(Gi,{})]})}addEventListener("click",e=>{e.detail>1&&e.target.closest("button:not(.repeats)")&&(e.preventDefault(),e.stopPropagation())},!0);document.documentElement.lang=$e;Ys(n(cp,{}),document.body);
