var[,Dd]=location.pathname.match(/\/oauth\/(authorize|device)$/)??[];Dd&&history.replaceState(null,"",`../#/${Dd}?${new URLSearchParams(location.search)}`);var ne,Bd,mg,wn,Wi,fa,jd,_a,Ud,Ki,Gi,hg,ur=Symbol.for("pv"),ga={},ya=[],fg=/^m(i|n|o|s|text|space)$/,Hd=Array.isArray,Wd=ya.slice,Wn=Object.assign;function Hn(e){e&&e.parentNode&&e.remove()}function pa(e,t,n,r,a){var s={type:e,props:t,key:n,ref:r,__k:null,__:null,__b:0,__e:null,__c:null,constructor:ur,__v:a||++Bd,__i:-1,__u:0};return!a&&ne.vnode&&ne.vnode(s),s}function k(e){return e.children}function ma(e,t){this.props=e,this.context=t,this.__g=0}function Gn(e,t){if(t!=null){for(var n;t<e.__k.length;t++)if((n=e.__k[t])&&n.__e)return n.__e;if(typeof e.type!="function"||e.props.__P)return null}return e.__&&Gn(e.__,e.__i+1)}function Fd(e){(8&e.__g||(e.__g|=8,wn.push(e),fa++))&&Wi==ne.debounceRendering||((Wi=ne.debounceRendering)||queueMicrotask)(Gd)}function Gd(){try{for(var e,t,n,r,a,s,l,c=1;wn.length;)if(ne.__k&&ne.__k(),wn.length>c&&wn.sort(jd),e=wn.shift(),c=wn.length,e&&8&e.__g&&(a=e.__P)&&(r=(t=e.__v).__e,s=[],l=[],(n=Wn({constructor:ur},t)).__v=t.__v+1,ne.vnode&&ne.vnode(n),Vi(a,n,t,e.__n,a.namespaceURI,32&t.__u?[r]:null,s,r||Gn(t),32&t.__u,l),n.__v=t.__v,n.__.__k[n.__i]=n,Zd(s,n,l),t.__=t.__e=null,n.__e!=r))for(;(n=n.__)&&n.__c&&!n.props.__P;)n.__e=null,n.__k.some(function(d){return d&&(n.__e=d.__e)})}finally{(fa=wn.length)&&(Wi||queueMicrotask)(Gd)}}function Kd(e,t,n,r,a,s,l,c,d,u,_){var p,m,h,f,b,y,w,S=r.__k||ya;for(Hd(t)||(t=[t]),d=gg(n,t,S,d,y=t.length),p=0;p<y;p++)(h=n.__k[p])!=null&&(m=~h.__i&&S[h.__i]||ga,h.__i=p,w=Vi(e,h,m,a,s,l,c,d,u,_),f=h.__e,(m.ref!=h.ref||8&m.__u)&&(m.ref&&Yi(m.ref,null,h,m),h.ref&&_.push(h.ref,h.__c||f,h)),b=b||f,!(4&h.__u)||h.__v&&d&&d==m.__e&&typeof h.type=="function"?typeof h.type=="function"&&w!==void 0?d=w:f&&(d=f.nextSibling):d=Vd(h,d,e,!m.__v),m.__&&(m.__=m.__e=null),h.__u&=-21);return n.__e=b,d}function gg(e,t,n,r,a){var s,l,c,d,u,_,p,m,h,f=n.length,b=f,y=0,w=0,S=e.__k=Array(a);for(s=0;s<a;s++)(l=t[s])!=null&&typeof l!="boolean"&&typeof l!="function"?(typeof l!="object"||l.constructor===String?l=S[s]=pa(null,l):Hd(l)?l=S[s]=pa(k,{children:l}):l.constructor===ur&&l.__b?l=S[s]=pa(l.type,l.props,l.key,l.ref,l.__v):S[s]=l,d=s+y,l.__=e,l.__b=e.__b+1,c=null,~(u=l.__i=yg(l,n,d,b))&&(b--,(c=n[u])&&(c.__u|=2)),c&&c.__v?(l.__u|=16,u==d-1?y--:u==d+1?y++:u!=d&&(u>d?y--:y++,w=1)):(~u||(a>f?y--:a<f&&y++),typeof l.type!="function"&&(l.__u|=4))):S[s]=null;if(w){for(_=[],p=[],s=0;s<a;s++)if((l=S[s])&&16&l.__u){for(y=0,m=_.length;y<m;)_[h=y+m>>1]<l.__i?y=h+1:m=h;_[y]=l.__i,p[s]=y+1}for(y=_.length;s--;)p[s]&&(p[s]==y?y--:S[s].__u|=4)}if(b)for(s=0;s<f;s++)!(c=n[s])||2&c.__u||(c.__e==r&&(r=Gn(c)),Zi(c,c));return r}function Vd(e,t,n,r){var a,s,l,c,d;if(typeof e.type=="function"){if(e.props.__P)return t;if(a=e.__k)for(s=0;s<a.length;s++)(l=a[s])&&(l.__=e,t=Vd(l,t,n,!1));return t}for(t&&!t.parentNode&&(t=Gn(e))&&!t.parentNode&&(t=null),c=e.__e,d=t;d&&d.nodeType==8;)d=d.nextSibling;for(c!=d&&(!r&&n.moveBefore&&c.parentNode?n.moveBefore(c,t):n.insertBefore(c,t||null)),t=c;(t=t&&t.nextSibling)&&t.nodeType==8&&!t.data.startsWith("$s"););return t}function yg(e,t,n,r){var a,s=e.key,l=e.type,c=t[n],d=c&&!(2&c.__u);if(c===null&&s==null||d&&s==c.key&&l==c.type)return n;if(r>(d?1:0)){for(a=n-1;a>=0;a--)if((c=t[a])&&!(2&c.__u)&&s==c.key&&l==c.type)return a;for(a=n+1;a<t.length;a++)if((c=t[a])&&!(2&c.__u)&&s==c.key&&l==c.type)return a}return-1}function qd(e,t,n){n==null&&(n=""),t[0]=="-"?e.setProperty(t,n):e[t]=n}function ua(e,t,n,r,a){var s,l;if(t=="style")if(typeof n=="string")e.style.cssText=n;else{if(typeof r=="string"&&(e.style.cssText=r=""),r)for(t in r)n&&t in n||qd(e.style,t);if(n)for(t in n)r&&n[t]===r[t]||qd(e.style,t,n[t])}else if(t[0]=="o"&&t[1]=="n")typeof n!="function"&&(n=null),(e.__e||(e.__e={}))[t]=n,n&&typeof r=="function"||(l=Gi[t]||(Gi[t]=vg(t)),(e.__a||(e.__a={}))[t]=Ki,s=t!=(t=t.replace(Ud,"$1")),(t=t.slice(2))[0]<"a"&&(t=t.toLowerCase()),n?e.addEventListener(t,l,s):e.removeEventListener(t,l,s));else{if(a=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{return void(e[t]=n??"")}catch{}if(typeof n=="function")return;n==null||n===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&n==1?"":n)}}function vg(e){return function(t){var n=this.__e;if(n){if(n=n[e],t[_a]==null)t[_a]=Ki++;else if(t[_a]<this.__a[e])return;return n(ne.event?ne.event(t):t)}}}function Vi(e,t,n,r,a,s,l,c,d,u){var _,p,m,h,f,b,y,w,S,E,x,I,W,K,z,T,R,H,re=t.type;if(t.constructor!==ur)return null;128&n.__u&&(d=32&n.__u,_=n.__c.__z)&&(t.__u|=d,p=s=[],_.nodeType==8?c=ha(_,s):s.push(_),c=s[0]||c),(_=ne.__b)&&_(t);e:if(typeof re=="function"){m=l.length;try{if(w=t.props,S=(_=re.prototype)&&_.render,E=(_=re.contextType)&&r[_.__c],x=_?E?E.props.value:_.__:r,(h=n.__c)?(t.__c=h,2&h.__g&&(h.__g|=1)):(S?t.__c=h=new re(w,x):(t.__c=h=new ma(w,x),h.constructor=re,h.render=wg),E&&E.sub(h),h.state||(h.state={}),h.__n=r,h.__g|=8,h.__h=[],h.__k=[]),S&&(h.__s||(h.__s=h.state),re.getDerivedStateFromProps&&(h.__s==h.state&&(h.__s=Wn({},h.__s)),Wn(h.__s,re.getDerivedStateFromProps(w,h.__s)))),f=h.props,b=h.state,h.__v=t,n.__c){if(w!==f&&S&&!re.getDerivedStateFromProps&&h.componentWillReceiveProps&&h.componentWillReceiveProps(w,x),t.__v==n.__v&&!(8&h.__g)||!(4&h.__g)&&h.shouldComponentUpdate&&h.shouldComponentUpdate(w,h.__s,x)===!1){t.__v!=n.__v&&(h.props=w,h.state=h.__s,h.__g&=-9),t.__e=n.__e,t.__k=n.__k,t.__k.some(function(F){F&&(F.__=t)}),ya.push.apply(h.__h,h.__k),h.__k=[],h.__h.length&&l.push(h),c=Gn(n);break e}h.componentWillUpdate&&h.componentWillUpdate(w,h.__s,x),S&&h.componentDidUpdate&&h.__h.push(function(){h.componentDidUpdate(f,b,y)})}else S&&!re.getDerivedStateFromProps&&h.componentWillMount&&h.componentWillMount(),S&&h.componentDidMount&&h.__h.push(h.componentDidMount);h.context=x,h.props=w,h.__P=e,h.__g&=-5,I=ne.__r,W=S?1:25;do h.__g&=-9,I&&I(t),_=h.render(h.props,h.state=h.__s,h.context);while(8&h.__g&&--W);S&&(ya.push.apply(h.__h,h.__k),h.__k=[]),h.state=h.__s,h.getChildContext&&(r=Wn({},r,h.getChildContext())),S&&n.__c&&h.getSnapshotBeforeUpdate&&(y=h.getSnapshotBeforeUpdate(f,b)),K=_&&_.type===k&&_.key==null?_.props.children:_,w.__P&&(_=c,a=(e=w.__P).namespaceURI,d=s=null,n.props&&n.props.__P!=e&&(n.__k.some(function(F){F&&Zi(F,F)}),n.__k=null),c=n.__k&&Gn(n,0)),c=Kd(e,K,t,n,r,a,s,l,c,d,u),w.__P&&(t.__e=null,c=_),t.__u&=-161,p&&p.some(Hn),h.__h.length&&l.push(h),1&h.__g&&(h.__g&=-4)}catch(F){if(l.length=m,t.__v=null,d||s)if(F&&F.then){if(t.__u|=128|d,s){for(~(R=s.indexOf(c||void 0))||(R=s.length);(H=s[R-1])&&H.nodeType==8;)R--;for(;R<s.length;R++)if(H=s[R])if(s[R]=null,z){if(H==T)break}else{if(H.nodeType!=8)break;H.data.startsWith("$s")&&(T=ha(z=H))}}if(!z){for(;c&&c.nodeType==8&&c.nextSibling;)c=c.nextSibling;z=c}(_=ha(z=t.__c.__z||(t.__c.__z=z)))?(t.__e=z,c=_):t.__e=c,c=c&&c.nextSibling}else s&&s.some(Hn);else t.__e=n.__e;t.__k||(t.__k=n.__k||[]),t.__k.some(function(le){le&&(le.__=t)}),F&&F.then||Yd(t),(_=n.__c)&&_.__v!=t&&((t.__c=_).__v=t),ne.__e(F,t,n)}}else c=t.__e=bg(n.__e,t,n,r,a,s,l,d,u,e);return(_=ne.diffed)&&_(t),c}function ha(e,t){if(e&&e.nodeType==8&&e.data.startsWith("$s"))for(var n=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith("$s"))n++;else if(e.data.startsWith("/$s")&&!--n)return e}t&&t.push(e)}}function Yd(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(Yd))}function Zd(e,t,n){for(var r=0;r<n.length;)Yi(n[r++],n[r++],n[r++]);ne.__c&&ne.__c(t,e),e.some(function(a){try{e=a.__h,a.__h=[],e.some(function(s){s.call(a)})}catch(s){ne.__e(s,a.__v)}})}function bg(e,t,n,r,a,s,l,c,d,u){var _,p,m,h,f,b,y,w,S=n.props||ga,E=t.props,x=t.type;if(x=="svg"?a="http://www.w3.org/2000/svg":x=="math"?a="http://www.w3.org/1998/Math/MathML":a||(a="http://www.w3.org/1999/xhtml"),s){for(_=0;_<s.length;_++)if((f=s[_])&&(x?f.localName==x:f.nodeType==3)){e=f,s[_]=null;break}}if(!e){if(w=u.ownerDocument||document,!x)return w.createTextNode(E);e=w.createElementNS(a,x,E.is?E:u),c&&(ne.__m&&ne.__m(t,s),c=!1),s=null}if(x){if(u=x=="template"&&e.content||e,s=x=="textarea"&&E.defaultValue!=null?null:s&&Wd.call(u.childNodes),!c&&s)for(S={},_=0;_<e.attributes.length;_++)S[(f=e.attributes[_]).name]=f.value;for(_ in S)f=S[_],_=="dangerouslySetInnerHTML"?m=f:_=="children"||_ in E||_=="value"&&"defaultValue"in E||_=="checked"&&"defaultChecked"in E||ua(e,_,null,f,a);for(_ in E)f=E[_],_=="children"?h=f:_=="dangerouslySetInnerHTML"?p=f:_=="value"?b=f:_=="checked"?y=f:c&&typeof f!="function"||S[_]===f||ua(e,_,f,S[_],a);p?(c||m&&(p.__html==m.__html||p.__html==e.innerHTML)||(e.innerHTML=p.__html),t.__k=[]):(m&&(e.textContent=""),(x=="foreignObject"||a=="http://www.w3.org/1998/Math/MathML"&&fg.test(x))&&(a="http://www.w3.org/1999/xhtml"),Kd(u,h,t,n,r,a,s,l,s?s[0]:n.__k&&Gn(n,0),c,d),s&&s.some(Hn)),c&&x!="textarea"||(_="value",x=="progress"&&b==null?e.removeAttribute(_):b==null||b===e[_]&&(x!="progress"||b)||ua(e,_,b,S[_],a),_="checked",y!=null&&y!=e[_]&&ua(e,_,y,S[_],a))}else S===E||c&&e.data==E||(e.data=E);return e}function Yi(e,t,n,r){try{typeof e=="function"?t?t.__x=e(t)||1:r&&(r=r.__c||r.__e)&&(t=r.__x)&&(r.__x=null,typeof t=="function"?t():e(null)):e.current=t}catch(a){ne.__e(a,n)}}function Zi(e,t,n){var r,a,s,l;if(ne.unmount&&ne.unmount(e),!(r=e.ref)||r.current&&r.current!=e.__e||Yi(r,null,t,e),r=e.__c){if(r.componentWillUnmount)try{r.componentWillUnmount()}catch(c){ne.__e(c,t)}r.__P=r.__n=null}if(r=e.__k)for(l=0;l<r.length;l++)r[l]&&Zi(r[l],t,typeof e.type!="function"||n&&!e.props.__P);n||((r=e.__c)&&(r=r.__z)&&(a=ha(r,s=[]))&&(r==e.__e&&s.some(Hn),Hn(a),Hn(r)),Hn(e.__e)),e.__e=e.__c=e.__=null}function wg(e,t,n){return this.constructor(e,n)}function Qd(e,t){var n,r,a,s;ne.__&&ne.__(e,t),t.nodeType==9&&(t=t.documentElement),r=(n=e&&32&e.__u)?null:t.__k,t.__k=pa(k,{children:[e]}),a=[],s=[],Vi(t,t.__k,r||ga,ga,t.namespaceURI,r?null:t.firstChild?Wd.call(t.childNodes):null,a,r?r.__e:t.firstChild,n,s),Zd(a,t.__k,s),t.__k.props.children=null}ne={__e:function(e,t,n,r){for(var a,s,l;t=t.__;)if((a=t.__c)&&(t=a.__v)&&!(1&a.__g)){a.__g|=4;try{if((l=(s=a.constructor)&&s.getDerivedStateFromError)&&a.setState(s.getDerivedStateFromError(e)),a.componentDidCatch&&(a.componentDidCatch(e,r||{}),l=1),l&&8&a.__g)return void(a.__g|=2)}catch(c){e=c}}throw fa=0,e}},Bd=0,mg=function(e){return e!=null&&e.constructor===ur},ma.prototype.setState=function(e,t){var n=this.__s;n&&n!=this.state||(n=this.__s=Wn({},this.state)),typeof e=="function"&&(e=e(Wn({},n),this.props)),e&&(Wn(n,e),this.__v&&(t&&this.__k.push(t),Fd(this)))},ma.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),Fd(this))},ma.prototype.render=k,wn=[],fa=0,jd=function(e,t){return e.__v.__b-t.__v.__b},_a=Symbol(),Ud=/(PointerCapture)$|Capture$/i,Ki=0,Gi={},hg=0;var au,Ve,Jd,Qi=Object.is,va=0,su=[],ba=[],Pe=ne,Xd=Pe.__r,eu=Pe.diffed,tu=Pe.__c,nu=Pe.unmount;function pr(e){var t=au++;Pe.__h&&Pe.__h(Ve,t,va||e),va=0;var n=Ve.__H||(Ve.__H={__:[],__h:[]});return n.__[t]||(n.__[t]={})}function O(e){return va=1,kg(cu,e)}function kg(e,t,n){var r,a=pr(2);return a.t=e,a.__c||(a.__=[n?n(t):cu(void 0,t),function(s){var l=(a.__N||a.__)[0],c=a.t(l,s);Qi(l,c)||(a.__N=[c,a.__[1]],a.__c.setState({}))}],a.__c=Ve,Ve.__f||(Ve.__f=!0,Ve.shouldComponentUpdate=(r=Ve.shouldComponentUpdate,function(s,l,c){var d=this.__H;if(!d)return!0;var u=!1,_=this.props!=s;if(d.__.some(function(m){m.__N&&(u=!0,Qi(m.__[0],m.__N[0])||(_=!0))}),r){var p=r.call(this,s,l,c);return u?p||_:p}return!u||_}))),a.__}function G(e,t){var n=pr(3);!Pe.__s&&Xi(n.__H,t)&&(n.__P=!0,n.__=e,n.u=t,Ve.__H.__h.push(n))}function mr(e,t){var n=pr(4);!Pe.__s&&Xi(n.__H,t)&&(n.__P=!1,n.__=e,n.u=t,Ve.__h.push(n))}function ke(e){return va=5,Qt(function(){return{current:e}},[])}function Qt(e,t){var n=pr(7);return Xi(n.__H,t)&&(n.__=e(),n.__H=t),n.__}function iu(){for(var e=pr(11),t=Ve.__v;!e.__;){var n=t.__c||t,r=n.__m||!t.__&&(n.__m=["P0",0]);r&&(e.__=r[0]+"-"+r[1]++),t=t.__}return e.__}function lu(e){for(var t,n=[],r=function(){try{_r(t)}catch(a){e?Pe.__e(a,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw a},n.push(t))}};t=ba.shift();)r();ba=n}function Tg(){var e;do for(lu(1);e=su.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(_r),t.__h.some(Ji),t.__h=[]}catch(n){t.__h=[],Pe.__e(n,e.__v)}}while(ba.length)}Pe.__k=lu,Pe.__r=function(e){Xd&&Xd(e);var t=e.__c,n=t.__H;n&&(Ve==t?t.__h=[]:(n.__h.some(_r),n.__h.some(Ji)),n.__h=[],n.__.some(function(r){r.__N&&(r.__=r.__N),r.u=r.__N=void 0})),Ve=t,au=0},Pe.diffed=function(e){eu&&eu(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&ru(su.push(t)),t.__H.__.some(function(n){n.u&&(n.__H=n.u)})),Ve=null},Pe.__c=function(e,t){t.some(function(n){try{n.__h.some(_r),n.__h=n.__h.filter(function(r){return!r.__||Ji(r)})}catch(r){n.__h=[function(){throw r}]}}),tu&&tu(e,t)},Pe.unmount=function(e){nu&&nu(e);var t,n,r=e.__c;r&&r.__H&&(r.__H.__.some(function(a){try{if(a.__P&&a.__c){if(n===void 0){for(n=e.__;n&&(!n.__c||!n.__c.__P);)n=n.__;n=n&&n.__c}a.__P=n,ru(ba.push(a))}else _r(a)}catch(s){t=s}}),r.__H=void 0,t&&Pe.__e(t,r.__v))};var ou=typeof requestAnimationFrame=="function";function Sg(e){var t=function(){clearTimeout(n),ou&&cancelAnimationFrame(r),setTimeout(e)},n=setTimeout(t,35),r=ou&&requestAnimationFrame(t)}function ru(e){e!=1&&Jd==Pe.requestAnimationFrame||((Jd=Pe.requestAnimationFrame)||Sg)(Tg)}function _r(e){var t=e.__c;typeof t=="function"&&(e.__c=void 0,t())}function Ji(e){e.__c=e.__()}function Xi(e,t){return!e||e.length!=t.length||t.some(function(n,r){return!Qi(n,e[r])})}function cu(e,t){return typeof t=="function"?t(e):t}var xg=/\{[^{}]+\}/g,Eg=()=>typeof process=="object"&&Number.parseInt(process?.versions?.node?.substring(0,2))>=18&&process.versions.undici;function Cg(){return Math.random().toString(36).slice(2,11)}function pu(e){let{baseUrl:t="",Request:n=globalThis.Request,fetch:r=globalThis.fetch,querySerializer:a,bodySerializer:s,pathSerializer:l,headers:c,requestInitExt:d=void 0,...u}={...e};d=Eg()?d:void 0,t=_u(t);let _=[];async function p(m,h){let{baseUrl:f,fetch:b=r,Request:y=n,headers:w,params:S={},parseAs:E="json",querySerializer:x,bodySerializer:I=s??Ag,pathSerializer:W,body:K,middleware:z=[],...T}=h||{},R=t;f&&(R=_u(f)??t);let H=typeof a=="function"?a:du(a);x&&(H=typeof x=="function"?x:du({...typeof a=="object"?a:{},...x}));let re=W||l||$g,F=K===void 0?void 0:I(K,uu(c,w,S.header)),le=uu(F===void 0||F instanceof FormData?{}:{"Content-Type":"application/json"},c,w,S.header),ve=[..._,...z],ia={redirect:"follow",...u,...T,body:F,headers:le},la,ca,bn=new y(Rg(m,{baseUrl:R,params:S,querySerializer:H,pathSerializer:re}),ia),Ee;for(let je in T)je in bn||(bn[je]=T[je]);if(ve.length){la=Cg(),ca=Object.freeze({baseUrl:R,fetch:b,parseAs:E,querySerializer:H,bodySerializer:I,pathSerializer:re});for(let je of ve)if(je&&typeof je=="object"&&typeof je.onRequest=="function"){let Ce=await je.onRequest({request:bn,schemaPath:m,params:S,options:ca,id:la});if(Ce)if(Ce instanceof y)bn=Ce;else if(Ce instanceof Response){Ee=Ce;break}else throw new Error("onRequest: must return new Request() or Response() when modifying the request")}}if(!Ee){try{Ee=await b(bn,d)}catch(je){let Ce=je;if(ve.length)for(let Un=ve.length-1;Un>=0;Un--){let da=ve[Un];if(da&&typeof da=="object"&&typeof da.onError=="function"){let dr=await da.onError({request:bn,error:Ce,schemaPath:m,params:S,options:ca,id:la});if(dr){if(dr instanceof Response){Ce=void 0,Ee=dr;break}if(dr instanceof Error){Ce=dr;continue}throw new Error("onError: must return new Response() or instance of Error")}}}if(Ce)throw Ce}if(ve.length)for(let je=ve.length-1;je>=0;je--){let Ce=ve[je];if(Ce&&typeof Ce=="object"&&typeof Ce.onResponse=="function"){let Un=await Ce.onResponse({request:bn,response:Ee,schemaPath:m,params:S,options:ca,id:la});if(Un){if(!(Un instanceof Response))throw new Error("onResponse: must return new Response() when modifying the response");Ee=Un}}}}let Nd=Ee.headers.get("Content-Length");if(Ee.status===204||bn.method==="HEAD"||Nd==="0"&&!Ee.headers.get("Transfer-Encoding")?.includes("chunked"))return Ee.ok?{data:void 0,response:Ee}:{error:void 0,response:Ee};if(Ee.ok)return{data:await(async()=>{if(E==="stream")return Ee.body;if(E==="json"&&!Nd){let Ce=await Ee.text();return Ce?JSON.parse(Ce):void 0}return await Ee[E]()})(),response:Ee};let Hi=await Ee.text();try{Hi=JSON.parse(Hi)}catch{}return{error:Hi,response:Ee}}return{request(m,h,f){return p(h,{...f,method:m.toUpperCase()})},GET(m,h){return p(m,{...h,method:"GET"})},PUT(m,h){return p(m,{...h,method:"PUT"})},POST(m,h){return p(m,{...h,method:"POST"})},DELETE(m,h){return p(m,{...h,method:"DELETE"})},OPTIONS(m,h){return p(m,{...h,method:"OPTIONS"})},HEAD(m,h){return p(m,{...h,method:"HEAD"})},PATCH(m,h){return p(m,{...h,method:"PATCH"})},TRACE(m,h){return p(m,{...h,method:"TRACE"})},use(...m){for(let h of m)if(h){if(typeof h!="object"||!("onRequest"in h||"onResponse"in h||"onError"in h))throw new Error("Middleware must be an object with one of `onRequest()`, `onResponse() or `onError()`");_.push(h)}},eject(...m){for(let h of m){let f=_.indexOf(h);f!==-1&&_.splice(f,1)}}}}function wa(e,t,n){if(t==null)return"";if(typeof t=="object")throw new Error("Deeply-nested arrays/objects aren\u2019t supported. Provide your own `querySerializer()` to handle these.");return`${e}=${n?.allowReserved===!0?t:encodeURIComponent(t)}`}function mu(e,t,n){if(!t||typeof t!="object")return"";let r=[],a={simple:",",label:".",matrix:";"}[n.style]||"&";if(n.style!=="deepObject"&&n.explode===!1){for(let c in t)r.push(c,n.allowReserved===!0?t[c]:encodeURIComponent(t[c]));let l=r.join(",");switch(n.style){case"form":return`${e}=${l}`;case"label":return`.${l}`;case"matrix":return`;${e}=${l}`;default:return l}}for(let l in t){let c=n.style==="deepObject"?`${e}[${l}]`:l;r.push(wa(c,t[l],n))}let s=r.join(a);return n.style==="label"||n.style==="matrix"?`${a}${s}`:s}function hu(e,t,n){if(!Array.isArray(t))return"";if(n.explode===!1){let s={form:",",spaceDelimited:"%20",pipeDelimited:"|"}[n.style]||",",l=(n.allowReserved===!0?t:t.map(c=>encodeURIComponent(c))).join(s);switch(n.style){case"simple":return l;case"label":return`.${l}`;case"matrix":return`;${e}=${l}`;default:return`${e}=${l}`}}let r={simple:",",label:".",matrix:";"}[n.style]||"&",a=[];for(let s of t)n.style==="simple"||n.style==="label"?a.push(n.allowReserved===!0?s:encodeURIComponent(s)):a.push(wa(e,s,n));return n.style==="label"||n.style==="matrix"?`${r}${a.join(r)}`:a.join(r)}function du(e){return function(n){let r=[];if(n&&typeof n=="object")for(let a in n){let s=n[a];if(s!=null){if(Array.isArray(s)){if(s.length===0)continue;r.push(hu(a,s,{style:"form",explode:!0,...e?.array,allowReserved:e?.allowReserved||!1}));continue}if(typeof s=="object"){r.push(mu(a,s,{style:"deepObject",explode:!0,...e?.object,allowReserved:e?.allowReserved||!1}));continue}r.push(wa(a,s,e))}}return r.join("&")}}function $g(e,t){let n=e;for(let r of e.match(xg)??[]){let a=r.substring(1,r.length-1),s=!1,l="simple";if(a.endsWith("*")&&(s=!0,a=a.substring(0,a.length-1)),a.startsWith(".")?(l="label",a=a.substring(1)):a.startsWith(";")&&(l="matrix",a=a.substring(1)),!t||t[a]===void 0||t[a]===null)continue;let c=t[a];if(Array.isArray(c)){n=n.replace(r,hu(a,c,{style:l,explode:s}));continue}if(typeof c=="object"){n=n.replace(r,mu(a,c,{style:l,explode:s}));continue}if(l==="matrix"){n=n.replace(r,`;${wa(a,c)}`);continue}n=n.replace(r,l==="label"?`.${encodeURIComponent(c)}`:encodeURIComponent(c))}return n}function Ag(e,t){return e instanceof FormData?e:t&&(t.get instanceof Function?t.get("Content-Type")??t.get("content-type"):t["Content-Type"]??t["content-type"])==="application/x-www-form-urlencoded"?new URLSearchParams(e).toString():JSON.stringify(e)}function Rg(e,t){let n=`${t.baseUrl}${e}`;t.params?.path&&(n=t.pathSerializer(n,t.params.path));let r=t.querySerializer(t.params.query??{});return r.startsWith("?")&&(r=r.substring(1)),r&&(n+=`?${r}`),n}function uu(...e){let t=new Headers;for(let n of e){if(!n||typeof n!="object")continue;let r=n instanceof Headers?n.entries():Object.entries(n);for(let[a,s]of r)if(s===null)t.delete(a);else if(Array.isArray(s))for(let l of s)t.append(a,l);else s!==void 0&&t.set(a,s)}return t}function _u(e){return e.endsWith("/")?e.substring(0,e.length-1):e}var Pg=["stale_decision","not_your_turn","table_not_playing","not_seated"],Jt=class extends Error{constructor(n,r,a){super(r,a);this.code=n;this.detail=r}code;detail;name="MazzoError"},he=class extends Jt{constructor(n){super(n.code,n.detail);this.problem=n;this.status=n.status}problem;name="Refused";status},kn=class extends he{name="MovedOn"};var ce=class extends Jt{name="NoAnswer";key;retryAfterMs=0;problem},Xt=class extends Jt{constructor(n,r){super("evidence_failed",n.flatMap(({failure:a,detail:s})=>a?[s]:[]).join(" "));this.findings=n;this.file=r}findings;file;name="EvidenceFailed"};function Tn(e){let t=e;return t?.code?new(Pg.includes(t.code)?kn:he)(t):hr()}var Kn=e=>e instanceof he&&e.code==="unknown_version",hr=e=>new Jt("unexpected_reply","The reply is not Mazzo's. Check the server's address.",{cause:e});function be(e){return Array.isArray(e)?`[${e.map(be).join(",")}]`:e===null||typeof e!="object"?JSON.stringify(e??null):`{${Object.entries(e).filter(([,n])=>n!==void 0).sort(([n],[r])=>n<r?-1:1).map(([n,r])=>`${JSON.stringify(n)}:${be(r)}`).join(",")}}`}var Ye=(e,t)=>be(e)===be(t),ct=e=>Object.fromEntries(Object.entries(e).filter(([,t])=>t!=null));var el=[429,502,503,504],Og=2e3,$t=()=>Array.from(crypto.getRandomValues(new Uint8Array(16)),e=>e.toString(16).padStart(2,"0")).join("");function To(e,t){return new Promise(n=>{let r=()=>{clearTimeout(a),t?.removeEventListener("abort",r),n()},a=setTimeout(r,t?.aborted?0:e);t?.addEventListener("abort",r)})}async function tl(e,{patienceMs:t=12e4,timeoutMs:n=6e4}){e.method==="POST"&&!e.headers.has("Idempotency-Key")&&e.headers.set("Idempotency-Key",$t());let r=performance.now()+t,a=1e3*(Number(new URL(e.url).searchParams.get("wait"))||0);for(let s=1;;s++){let l,c=await Ig(e,n+a).catch(u=>{l=u});if(c&&!el.includes(c.status))return c;e.signal.throwIfAborted();let d=1e3*Number(c?.headers.get("Retry-After"))||Math.min(250*s,Og);if(performance.now()+d>r){let u=await c?.json().catch(()=>null),_=new ce(u?.code??"no_answer",u?.detail??"The server does not answer.",{cause:l}),p=e.headers.get("Idempotency-Key")??void 0;throw Object.assign(_,{key:p,retryAfterMs:d,problem:u?.code?u:void 0})}await To(d,e.signal)}}async function Ig(e,t){let n=new AbortController,r=setTimeout(()=>n.abort(),t);try{let a=await fetch(e.clone(),{signal:AbortSignal.any([n.signal,e.signal])});return a.headers.get("Content-Type")!=="text/event-stream"&&await a.clone().arrayBuffer(),a}finally{clearTimeout(r)}}var wu=Object.freeze,So=0x7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffedn,Sa=0x1000000000000000000000000000000014def9dea2f79cd65812631a5cf5d3edn,ka=0x52036cee2b6ffe738cc740797779e89800700a4d4141d8ab75eb4dca135978a3n,ol=0x216936d3cd6e53fec0a4e231fdd6dc5c692cc7609525a7b2c9562d608f25d51an,rl=0x6666666666666666666666666666666666666666666666666666666666666658n,Ta=So-1n,Mg=wu({p:So,n:Sa,h:8n,a:Ta,d:ka,Gx:ol,Gy:rl}),fr=32,fu=e=>e instanceof Uint8Array||ArrayBuffer.isView(e)&&e.constructor.name==="Uint8Array"&&e.BYTES_PER_ELEMENT===1,Rt=(e,t,n="")=>{if(fu(e)&&(t===void 0||e.length===t))return e;let r=fu(e),a=t!==void 0?` of length ${t}`:"",s=r?`length=${e.length}`:`type=${typeof e}`,l=(n?`"${n}" `:"")+"expected Uint8Array"+a+", got "+s;throw r?new RangeError(l):new TypeError(l)},al=(e,t="",n)=>Uint8Array.from(Rt(e,n,t)),ku=(e,t)=>e.toString(16).padStart(t,"0"),Tu=e=>{let t="";for(let n of Rt(e))t+=ku(n,2);return t},Su=e=>{let t="hex invalid";if(typeof e!="string")throw new TypeError(t);if(e.length%2||!/^[\da-f]*$/i.test(e))throw new RangeError(t);let n=new Uint8Array(e.length/2);for(let r=0,a=0;r<n.length;r++,a+=2){let s=e.charCodeAt(a),l=e.charCodeAt(a+1);n[r]=((s&15)+(s>>6)*9)*16+(l&15)+(l>>6)*9}return n},gr=(...e)=>{let t=0;for(let a of e)t+=Rt(a).length;let n=new Uint8Array(t),r=0;for(let a of e)n.set(a,r),r+=a.length;return n};var Vn=(e,t,n,r="bad number: out of range")=>{if(typeof e!="bigint")throw new TypeError(r);if(t<=e&&e<n)return e;throw new RangeError(r)},me=(e,t=So)=>(e%=t)>=0n?e:t+e,gu=(1n<<255n)-1n,q=e=>{if(e<0n)throw new RangeError("negative coordinate");let t=(e>>255n)*19n+(e&gu);return t=(t>>255n)*19n+(t&gu),t%So},xu=e=>me(e,Sa),Lg=(e,t)=>{if(e===0n)throw new Error("invert: expected non-zero number");if(t<=1n)throw new Error("invert: expected modulus > 1, got "+t);let n=me(e,t),r=t,a=0n,s=1n;for(;n!==0n;){let c=r/n,d=r-n*c,u=a-s*c;r=n,n=d,a=s,s=u}if(r!==1n)throw new Error("invert: does not exist");return me(a,t)},zg=e=>{let t=ll[e];if(typeof t!="function")throw new Error("hashes."+e+" not set");return t},sl=(e,...t)=>Rt(zg(e)(gr(...t)),64,"digest");var nl=e=>{if(e instanceof en)return e;throw new TypeError("Point expected")},Eu=2n**256n,en=class e{static BASE;static ZERO;X;Y;Z;T;constructor(t,n,r,a){let s=Eu;this.X=Vn(t,0n,s),this.Y=Vn(n,0n,s),this.Z=Vn(r,1n,s),this.T=Vn(a,0n,s),wu(this)}static CURVE(){return Mg}static fromAffine(t){return new e(t.x,t.y,1n,q(t.x*t.y))}static fromBytes(t,n=!1){let r=al(t,"point",fr),a=r[31];r[31]=a&-129;let s=il(r);n||Vn(s,0n,So);let l=q(s*s),c=me(l-1n),d=q(ka*l+1n),{isValid:u,value:_}=Dg(c,d);if(!u)throw new Error("bad point: y not sqrt");let p=!!(a&128);if(!n&&_===0n&&p)throw new Error("bad point: x==0, isLastByteOdd");return p!==!!(_&1n)&&(_=me(-_)),new e(_,s,1n,q(_*s))}static fromHex(t,n){return e.fromBytes(Su(t),n)}get x(){return this.toAffine().x}get y(){return this.toAffine().y}assertValidity(){let t=Ta,n=ka,r=this;if(r.is0())throw new Error("bad point: ZERO");let{X:a,Y:s,Z:l,T:c}=r,d=q(a*a),u=q(s*s),_=q(l*l),p=q(_*_),m=q(d*t),h=q(_*(m+u)),f=me(p+q(n*q(d*u)));if(h!==f)throw new Error("bad point: equation left != right (1)");let b=q(a*s),y=q(l*c);if(b!==y)throw new Error("bad point: equation left != right (2)");return this}equals(t){let{X:n,Y:r,Z:a}=this,{X:s,Y:l,Z:c}=nl(t);return q(n*c)===q(s*a)&&q(r*c)===q(l*a)}is0(){return this.equals(Yn)}negate(){return new e(me(-this.X),this.Y,this.Z,me(-this.T))}double(){let{X:t,Y:n,Z:r}=this,a=Ta,s=q(t*t),l=q(n*n),c=q(2n*r*r),d=q(a*s),u=me(t+n),_=me(q(u*u)-s-l),p=me(d+l),m=me(p-c),h=me(d-l),f=q(_*m),b=q(p*h),y=q(_*h),w=q(m*p);return new e(f,b,w,y)}add(t){let{X:n,Y:r,Z:a,T:s}=this,{X:l,Y:c,Z:d,T:u}=nl(t),_=Ta,p=ka,m=q(n*l),h=q(r*c),f=q(q(s*p)*u),b=q(a*d),y=me(q(me(n+r)*me(l+c))-m-h),w=me(b-f),S=me(b+f),E=me(h-q(_*m)),x=q(y*w),I=q(S*E),W=q(y*E),K=q(w*S);return new e(x,I,K,W)}subtract(t){return this.add(nl(t).negate())}multiply(t,n=!0){if(!n&&t===0n||(Vn(t,1n,Sa),!n&&this.is0()))return Yn;if(t===1n)return this;if(this.equals(Sn))return Hg(t).p;let r=Yn,a=Sn,s=this;for(let l=0;n?l<256:t>0n;l++)t&1n?r=r.add(s):n&&(a=a.add(s)),s=s.double(),t>>=1n;return r}multiplyUnsafe(t){return this.multiply(t,!1)}toAffine(){let{X:t,Y:n,Z:r}=this;if(this.equals(Yn))return{x:0n,y:1n};let a=Lg(r,So);if(q(r*a)!==1n)throw new Error("invalid inverse");return{x:q(t*a),y:q(n*a)}}toBytes(){let{x:t,y:n}=this.toAffine(),r=Cu(n);return r[31]|=t&1n?128:0,r}toHex(){return Tu(this.toBytes())}clearCofactor(){return this.multiply(8n,!1)}isSmallOrder(){return this.clearCofactor().is0()}isTorsionFree(){return this.multiply(Sa/2n,!1).double().add(this).is0()}},Sn=new en(ol,rl,1n,me(ol*rl)),Yn=new en(0n,1n,1n,0n);en.BASE=Sn;en.ZERO=Yn;var Cu=e=>Su(ku(Vn(e,0n,Eu),64)).reverse(),il=e=>BigInt("0x"+Tu(Uint8Array.from(Rt(e)).reverse())),At=(e,t)=>{let n=e;for(;t-- >0;)n=q(n*n);return n},Ng=e=>{let t=q(e*e),n=q(t*e),r=q(At(n,2)*n),a=q(At(r,1)*e),s=q(At(a,5)*a),l=q(At(s,10)*s),c=q(At(l,20)*l),d=q(At(c,40)*c),u=q(At(d,80)*d),_=q(At(u,80)*d),p=q(At(_,10)*s);return q(At(p,2)*e)},yu=0x2b8324804fc1df0b2b4d00993dfbd7a72f431806ad2fe478c4ee1b274a0ea0b0n,Dg=(e,t)=>{let n=q(t*q(t*t)),r=q(q(n*n)*t),a=Ng(q(e*r)),s=q(e*q(n*a)),l=q(t*q(s*s)),c=s,d=q(s*yu),u=l===e,_=l===me(-e),p=l===me(-e*yu);return u&&(s=c),(_||p)&&(s=d),(me(s)&1n)===1n&&(s=me(-s)),{isValid:u||_,value:s}},xa=e=>xu(il(e)),Fg=e=>{let t=al(e),n=t.slice(0,32);n[0]&=248,n[31]&=127,n[31]|=64;let r=t.slice(32),a=xa(n),s=Sn.multiply(a),l=s.toBytes();return{head:n,prefix:r,scalar:a,point:s,pointBytes:l}};var $u=e=>Fg(sl("sha512",Rt(e,fr,"secretKey")));var Au=e=>$u(e).pointBytes;var Ru=e=>e[1](sl("sha512",e[0])),qg=(e,t,n)=>{let{pointBytes:r,scalar:a}=e,s=xa(t),l=Sn.multiply(s).toBytes();return[gr(l,r,n),u=>{let _=xu(s+xa(u)*a);return Rt(gr(l,Cu(_)),64)}]};var Pu=(e,t)=>{let n=al(e,"message"),r=$u(t);return Ru(qg(r,sl("sha512",r.prefix,n),n))},Bg=e=>{if(e===null||typeof e!="object")throw new TypeError("expected valid options object");return e.zip215??!0},jg=(e,t,n,r)=>{e=Rt(e,64,"signature"),t=Rt(t,void 0,"message"),n=Rt(n,fr,"publicKey");let a=Bg(r),s=e.subarray(0,fr),l=il(e.subarray(fr,64)),c,d,u,_=Uint8Array.of(),p=!1;try{c=en.fromBytes(n,a),d=en.fromBytes(s,a),u=Sn.multiply(l,!1),_=gr(s,n,t),p=!0}catch{}return[_,h=>{if(!p||!a&&c.isSmallOrder())return!1;let f=xa(h);return d.add(c.multiply(f,!1)).subtract(u).clearCofactor().is0()}]};var Ou=(e,t,n,r={})=>Ru(jg(e,t,n,r));var ll={sha512Async:async e=>{let t=globalThis?.crypto?.subtle;if(!t)throw new Error("crypto.subtle must be defined, consider polyfill");return new Uint8Array(await t.digest("SHA-512",gr(e)))},sha512:void 0};var Ug=()=>{let e=[],t=Sn,n;for(let r=0;r<33;r++){n=t,e.push(n);for(let a=1;a<128;a++)n=n.add(t),e.push(n);t=n.double()}return e},vu,bu=(e,t)=>{let n=t.negate();return e?n:t},Hg=e=>{let t=vu||(vu=Ug()),n=Yn,r=Sn;for(let a=0;a<33;a++){let s=Number(e&255n);e>>=8n,s>128&&(s-=256,e+=1n);let l=a*128,c=l+Math.abs(s)-1,d=a%2!==0,u=s<0;s===0?r=r.add(bu(d,t[l])):n=n.add(bu(u,t[c]))}if(e!==0n)throw new Error("invalid wnaf");return{p:n,f:r}};function Gg(e){return e instanceof Uint8Array||ArrayBuffer.isView(e)&&e.constructor.name==="Uint8Array"}function Iu(e){if(!Number.isSafeInteger(e)||e<0)throw new Error("positive integer expected, got "+e)}function Zn(e,...t){if(!Gg(e))throw new Error("Uint8Array expected");if(t.length>0&&!t.includes(e.length))throw new Error("Uint8Array expected of length "+t+", got length="+e.length)}function Lu(e){if(typeof e!="function"||typeof e.create!="function")throw new Error("Hash should be wrapped by utils.createHasher");Iu(e.outputLen),Iu(e.blockLen)}function Eo(e,t=!0){if(e.destroyed)throw new Error("Hash instance has been destroyed");if(t&&e.finished)throw new Error("Hash#digest() has already been called")}function zu(e,t){Zn(e);let n=t.outputLen;if(e.length<n)throw new Error("digestInto() expects output buffer of length at least "+n)}function nn(...e){for(let t=0;t<e.length;t++)e[t].fill(0)}function Ea(e){return new DataView(e.buffer,e.byteOffset,e.byteLength)}function yt(e,t){return e<<32-t|e>>>t}var Nu=typeof Uint8Array.from([]).toHex=="function"&&typeof Uint8Array.fromHex=="function",Kg=Array.from({length:256},(e,t)=>t.toString(16).padStart(2,"0"));function Ca(e){if(Zn(e),Nu)return e.toHex();let t="";for(let n=0;n<e.length;n++)t+=Kg[e[n]];return t}var tn={_0:48,_9:57,A:65,F:70,a:97,f:102};function Mu(e){if(e>=tn._0&&e<=tn._9)return e-tn._0;if(e>=tn.A&&e<=tn.F)return e-(tn.A-10);if(e>=tn.a&&e<=tn.f)return e-(tn.a-10)}function on(e){if(typeof e!="string")throw new Error("hex string expected, got "+typeof e);if(Nu)return Uint8Array.fromHex(e);let t=e.length,n=t/2;if(t%2)throw new Error("hex string expected, got unpadded hex of length "+t);let r=new Uint8Array(n);for(let a=0,s=0;a<n;a++,s+=2){let l=Mu(e.charCodeAt(s)),c=Mu(e.charCodeAt(s+1));if(l===void 0||c===void 0){let d=e[s]+e[s+1];throw new Error('hex string expected, got non-hex character "'+d+'" at index '+s)}r[a]=l*16+c}return r}function Qn(e){if(typeof e!="string")throw new Error("string expected");return new Uint8Array(new TextEncoder().encode(e))}function yr(e){return typeof e=="string"&&(e=Qn(e)),Zn(e),e}var xo=class{};function cl(e){let t=r=>e().update(yr(r)).digest(),n=e();return t.outputLen=n.outputLen,t.blockLen=n.blockLen,t.create=()=>e(),t}function Vg(e,t,n,r){if(typeof e.setBigUint64=="function")return e.setBigUint64(t,n,r);let a=BigInt(32),s=BigInt(4294967295),l=Number(n>>a&s),c=Number(n&s),d=r?4:0,u=r?0:4;e.setUint32(t+d,l,r),e.setUint32(t+u,c,r)}function Du(e,t,n){return e&t^~e&n}function Fu(e,t,n){return e&t^e&n^t&n}var vr=class extends xo{constructor(t,n,r,a){super(),this.finished=!1,this.length=0,this.pos=0,this.destroyed=!1,this.blockLen=t,this.outputLen=n,this.padOffset=r,this.isLE=a,this.buffer=new Uint8Array(t),this.view=Ea(this.buffer)}update(t){Eo(this),t=yr(t),Zn(t);let{view:n,buffer:r,blockLen:a}=this,s=t.length;for(let l=0;l<s;){let c=Math.min(a-this.pos,s-l);if(c===a){let d=Ea(t);for(;a<=s-l;l+=a)this.process(d,l);continue}r.set(t.subarray(l,l+c),this.pos),this.pos+=c,l+=c,this.pos===a&&(this.process(n,0),this.pos=0)}return this.length+=t.length,this.roundClean(),this}digestInto(t){Eo(this),zu(t,this),this.finished=!0;let{buffer:n,view:r,blockLen:a,isLE:s}=this,{pos:l}=this;n[l++]=128,nn(this.buffer.subarray(l)),this.padOffset>a-l&&(this.process(r,0),l=0);for(let p=l;p<a;p++)n[p]=0;Vg(r,a-8,BigInt(this.length*8),s),this.process(r,0);let c=Ea(t),d=this.outputLen;if(d%4)throw new Error("_sha2: outputLen should be aligned to 32bit");let u=d/4,_=this.get();if(u>_.length)throw new Error("_sha2: outputLen bigger than state");for(let p=0;p<u;p++)c.setUint32(4*p,_[p],s)}digest(){let{buffer:t,outputLen:n}=this;this.digestInto(t);let r=t.slice(0,n);return this.destroy(),r}_cloneInto(t){t||(t=new this.constructor),t.set(...this.get());let{blockLen:n,buffer:r,length:a,finished:s,destroyed:l,pos:c}=this;return t.destroyed=l,t.finished=s,t.length=a,t.pos=c,a%n&&t.buffer.set(r),t}clone(){return this._cloneInto()}},rn=Uint32Array.from([1779033703,3144134277,1013904242,2773480762,1359893119,2600822924,528734635,1541459225]);var Ie=Uint32Array.from([1779033703,4089235720,3144134277,2227873595,1013904242,4271175723,2773480762,1595750129,1359893119,2917565137,2600822924,725511199,528734635,4215389547,1541459225,327033209]);var $a=BigInt(4294967295),qu=BigInt(32);function Yg(e,t=!1){return t?{h:Number(e&$a),l:Number(e>>qu&$a)}:{h:Number(e>>qu&$a)|0,l:Number(e&$a)|0}}function Bu(e,t=!1){let n=e.length,r=new Uint32Array(n),a=new Uint32Array(n);for(let s=0;s<n;s++){let{h:l,l:c}=Yg(e[s],t);[r[s],a[s]]=[l,c]}return[r,a]}var dl=(e,t,n)=>e>>>n,ul=(e,t,n)=>e<<32-n|t>>>n,Jn=(e,t,n)=>e>>>n|t<<32-n,Xn=(e,t,n)=>e<<32-n|t>>>n,br=(e,t,n)=>e<<64-n|t>>>n-32,wr=(e,t,n)=>e>>>n-32|t<<64-n;function Pt(e,t,n,r){let a=(t>>>0)+(r>>>0);return{h:e+n+(a/2**32|0)|0,l:a|0}}var ju=(e,t,n)=>(e>>>0)+(t>>>0)+(n>>>0),Uu=(e,t,n,r)=>t+n+r+(e/2**32|0)|0,Hu=(e,t,n,r)=>(e>>>0)+(t>>>0)+(n>>>0)+(r>>>0),Wu=(e,t,n,r,a)=>t+n+r+a+(e/2**32|0)|0,Gu=(e,t,n,r,a)=>(e>>>0)+(t>>>0)+(n>>>0)+(r>>>0)+(a>>>0),Ku=(e,t,n,r,a,s)=>t+n+r+a+s+(e/2**32|0)|0;var Qg=Uint32Array.from([1116352408,1899447441,3049323471,3921009573,961987163,1508970993,2453635748,2870763221,3624381080,310598401,607225278,1426881987,1925078388,2162078206,2614888103,3248222580,3835390401,4022224774,264347078,604807628,770255983,1249150122,1555081692,1996064986,2554220882,2821834349,2952996808,3210313671,3336571891,3584528711,113926993,338241895,666307205,773529912,1294757372,1396182291,1695183700,1986661051,2177026350,2456956037,2730485921,2820302411,3259730800,3345764771,3516065817,3600352804,4094571909,275423344,430227734,506948616,659060556,883997877,958139571,1322822218,1537002063,1747873779,1955562222,2024104815,2227730452,2361852424,2428436474,2756734187,3204031479,3329325298]),xn=new Uint32Array(64),_l=class extends vr{constructor(t=32){super(64,t,8,!1),this.A=rn[0]|0,this.B=rn[1]|0,this.C=rn[2]|0,this.D=rn[3]|0,this.E=rn[4]|0,this.F=rn[5]|0,this.G=rn[6]|0,this.H=rn[7]|0}get(){let{A:t,B:n,C:r,D:a,E:s,F:l,G:c,H:d}=this;return[t,n,r,a,s,l,c,d]}set(t,n,r,a,s,l,c,d){this.A=t|0,this.B=n|0,this.C=r|0,this.D=a|0,this.E=s|0,this.F=l|0,this.G=c|0,this.H=d|0}process(t,n){for(let p=0;p<16;p++,n+=4)xn[p]=t.getUint32(n,!1);for(let p=16;p<64;p++){let m=xn[p-15],h=xn[p-2],f=yt(m,7)^yt(m,18)^m>>>3,b=yt(h,17)^yt(h,19)^h>>>10;xn[p]=b+xn[p-7]+f+xn[p-16]|0}let{A:r,B:a,C:s,D:l,E:c,F:d,G:u,H:_}=this;for(let p=0;p<64;p++){let m=yt(c,6)^yt(c,11)^yt(c,25),h=_+m+Du(c,d,u)+Qg[p]+xn[p]|0,b=(yt(r,2)^yt(r,13)^yt(r,22))+Fu(r,a,s)|0;_=u,u=d,d=c,c=l+h|0,l=s,s=a,a=r,r=h+b|0}r=r+this.A|0,a=a+this.B|0,s=s+this.C|0,l=l+this.D|0,c=c+this.E|0,d=d+this.F|0,u=u+this.G|0,_=_+this.H|0,this.set(r,a,s,l,c,d,u,_)}roundClean(){nn(xn)}destroy(){this.set(0,0,0,0,0,0,0,0),nn(this.buffer)}};var Vu=Bu(["0x428a2f98d728ae22","0x7137449123ef65cd","0xb5c0fbcfec4d3b2f","0xe9b5dba58189dbbc","0x3956c25bf348b538","0x59f111f1b605d019","0x923f82a4af194f9b","0xab1c5ed5da6d8118","0xd807aa98a3030242","0x12835b0145706fbe","0x243185be4ee4b28c","0x550c7dc3d5ffb4e2","0x72be5d74f27b896f","0x80deb1fe3b1696b1","0x9bdc06a725c71235","0xc19bf174cf692694","0xe49b69c19ef14ad2","0xefbe4786384f25e3","0x0fc19dc68b8cd5b5","0x240ca1cc77ac9c65","0x2de92c6f592b0275","0x4a7484aa6ea6e483","0x5cb0a9dcbd41fbd4","0x76f988da831153b5","0x983e5152ee66dfab","0xa831c66d2db43210","0xb00327c898fb213f","0xbf597fc7beef0ee4","0xc6e00bf33da88fc2","0xd5a79147930aa725","0x06ca6351e003826f","0x142929670a0e6e70","0x27b70a8546d22ffc","0x2e1b21385c26c926","0x4d2c6dfc5ac42aed","0x53380d139d95b3df","0x650a73548baf63de","0x766a0abb3c77b2a8","0x81c2c92e47edaee6","0x92722c851482353b","0xa2bfe8a14cf10364","0xa81a664bbc423001","0xc24b8b70d0f89791","0xc76c51a30654be30","0xd192e819d6ef5218","0xd69906245565a910","0xf40e35855771202a","0x106aa07032bbd1b8","0x19a4c116b8d2d0c8","0x1e376c085141ab53","0x2748774cdf8eeb99","0x34b0bcb5e19b48a8","0x391c0cb3c5c95a63","0x4ed8aa4ae3418acb","0x5b9cca4f7763e373","0x682e6ff3d6b2b8a3","0x748f82ee5defb2fc","0x78a5636f43172f60","0x84c87814a1f0ab72","0x8cc702081a6439ec","0x90befffa23631e28","0xa4506cebde82bde9","0xbef9a3f7b2c67915","0xc67178f2e372532b","0xca273eceea26619c","0xd186b8c721c0c207","0xeada7dd6cde0eb1e","0xf57d4f7fee6ed178","0x06f067aa72176fba","0x0a637dc5a2c898a6","0x113f9804bef90dae","0x1b710b35131c471b","0x28db77f523047d84","0x32caab7b40c72493","0x3c9ebe0a15c9bebc","0x431d67c49c100d4c","0x4cc5d4becb3e42b6","0x597f299cfc657e2a","0x5fcb6fab3ad6faec","0x6c44198c4a475817"].map(e=>BigInt(e))),Jg=Vu[0],Xg=Vu[1],En=new Uint32Array(80),Cn=new Uint32Array(80),pl=class extends vr{constructor(t=64){super(128,t,16,!1),this.Ah=Ie[0]|0,this.Al=Ie[1]|0,this.Bh=Ie[2]|0,this.Bl=Ie[3]|0,this.Ch=Ie[4]|0,this.Cl=Ie[5]|0,this.Dh=Ie[6]|0,this.Dl=Ie[7]|0,this.Eh=Ie[8]|0,this.El=Ie[9]|0,this.Fh=Ie[10]|0,this.Fl=Ie[11]|0,this.Gh=Ie[12]|0,this.Gl=Ie[13]|0,this.Hh=Ie[14]|0,this.Hl=Ie[15]|0}get(){let{Ah:t,Al:n,Bh:r,Bl:a,Ch:s,Cl:l,Dh:c,Dl:d,Eh:u,El:_,Fh:p,Fl:m,Gh:h,Gl:f,Hh:b,Hl:y}=this;return[t,n,r,a,s,l,c,d,u,_,p,m,h,f,b,y]}set(t,n,r,a,s,l,c,d,u,_,p,m,h,f,b,y){this.Ah=t|0,this.Al=n|0,this.Bh=r|0,this.Bl=a|0,this.Ch=s|0,this.Cl=l|0,this.Dh=c|0,this.Dl=d|0,this.Eh=u|0,this.El=_|0,this.Fh=p|0,this.Fl=m|0,this.Gh=h|0,this.Gl=f|0,this.Hh=b|0,this.Hl=y|0}process(t,n){for(let E=0;E<16;E++,n+=4)En[E]=t.getUint32(n),Cn[E]=t.getUint32(n+=4);for(let E=16;E<80;E++){let x=En[E-15]|0,I=Cn[E-15]|0,W=Jn(x,I,1)^Jn(x,I,8)^dl(x,I,7),K=Xn(x,I,1)^Xn(x,I,8)^ul(x,I,7),z=En[E-2]|0,T=Cn[E-2]|0,R=Jn(z,T,19)^br(z,T,61)^dl(z,T,6),H=Xn(z,T,19)^wr(z,T,61)^ul(z,T,6),re=Hu(K,H,Cn[E-7],Cn[E-16]),F=Wu(re,W,R,En[E-7],En[E-16]);En[E]=F|0,Cn[E]=re|0}let{Ah:r,Al:a,Bh:s,Bl:l,Ch:c,Cl:d,Dh:u,Dl:_,Eh:p,El:m,Fh:h,Fl:f,Gh:b,Gl:y,Hh:w,Hl:S}=this;for(let E=0;E<80;E++){let x=Jn(p,m,14)^Jn(p,m,18)^br(p,m,41),I=Xn(p,m,14)^Xn(p,m,18)^wr(p,m,41),W=p&h^~p&b,K=m&f^~m&y,z=Gu(S,I,K,Xg[E],Cn[E]),T=Ku(z,w,x,W,Jg[E],En[E]),R=z|0,H=Jn(r,a,28)^br(r,a,34)^br(r,a,39),re=Xn(r,a,28)^wr(r,a,34)^wr(r,a,39),F=r&s^r&c^s&c,le=a&l^a&d^l&d;w=b|0,S=y|0,b=h|0,y=f|0,h=p|0,f=m|0,{h:p,l:m}=Pt(u|0,_|0,T|0,R|0),u=c|0,_=d|0,c=s|0,d=l|0,s=r|0,l=a|0;let ve=ju(R,re,le);r=Uu(ve,T,H,F),a=ve|0}({h:r,l:a}=Pt(this.Ah|0,this.Al|0,r|0,a|0)),{h:s,l}=Pt(this.Bh|0,this.Bl|0,s|0,l|0),{h:c,l:d}=Pt(this.Ch|0,this.Cl|0,c|0,d|0),{h:u,l:_}=Pt(this.Dh|0,this.Dl|0,u|0,_|0),{h:p,l:m}=Pt(this.Eh|0,this.El|0,p|0,m|0),{h,l:f}=Pt(this.Fh|0,this.Fl|0,h|0,f|0),{h:b,l:y}=Pt(this.Gh|0,this.Gl|0,b|0,y|0),{h:w,l:S}=Pt(this.Hh|0,this.Hl|0,w|0,S|0),this.set(r,a,s,l,c,d,u,_,p,m,h,f,b,y,w,S)}roundClean(){nn(En,Cn)}destroy(){nn(this.buffer),this.set(0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0)}};var kr=cl(()=>new _l);var Yu=cl(()=>new pl);ll.sha512=Yu;var Ot=(e,t)=>typeof e=="string"&&e.length===t&&/^[0-9a-f]*$/.test(e),fe=e=>Ca(kr(typeof e=="string"?Qn(e):e)),ml=e=>Ca(Au(on(e))),hl=(e,t)=>Ca(Pu(Qn(t),on(e)));function It(e,t,n){return!Ot(e,64)||!Ot(n,128)?!1:Ou(on(n),Qn(t),on(e),{zip215:!0})}var fl=(e,t,n)=>`mazzo-export:1:${e}:${t}:${n}`,gl=(e,t,n)=>`mazzo-book:1:${e}:${t}:${n}`,Tr=(e,t,n)=>`mazzo-receipt:1:${e}:${t}:${n}`,Sr=(e,t,n,r)=>`mazzo-command:1:${e}:${t}:${n}:${be(r)}`,yl=(e,t,n)=>`mazzo-key:1:${e}:${t}:${n}`;function vl(e,t){let n=[t];for(let[r,a]of e.entries()){let s=e[r-1]?.key;!s||!n.includes(s)||!a.since||It(s,yl(s,a.key,a.since),a.signature)&&n.push(a.key)}return n}var ee=e=>typeof e=="object"&&e!==null&&!Array.isArray(e),vt=e=>e.table??e.book??"",Ze=(e,t)=>Object.hasOwn(e,t)?e[t]:void 0;var an=(e,t,n=`${t}s`)=>`${e} ${e===1?t:n}`,Zu={tag:"en-GB",checks:{format:"The file is an export, in a format that this verifier knows.",signature:"The signature on the export holds.",hashes:"Each event is hashed over the one before.",receipt:"The export has the history that each receipt stands by.",terms:"The game and its cards are those that the table was created with.",seeds:"Each seed leads back to the commitment.",order:"Seats, rounds and their starts come in an order that is possible.",entropy:"Each secret that was revealed has the hash that came before it.",deals:"Each hand, and all else that was dealt or drawn, is the shuffle's.",causes:"Each command's events say what the command says.",commands:"No player's signature is false or used twice, and none is missing where one is needed.",players:"Each command of a player whose keys were given is signed with one of them.",lines:"Each line sums to zero, is there once, and was entered or approved by those who may.",results:"No result differs from its round, in the tables that were given."},faults:{not_an_export:"This is not an export of a table or a book.",newer_format:"The export is in a newer format than this verifier knows. Use a newer verifier.",malformed:"The export holds something that no server would write.",malformed_event:"Event {version} is not a whole, well-formed event.",out_of_sequence:"Event {version} is missing or out of place.",wrong_signature:"The signature on the export does not hold.",other_key:"The export was signed with another key.",wrong_hash:"Event {version} does not match its hash.",wrong_time:"The time of event {version} does not fit that of the event before.",forged_receipt:"A receipt's signature does not hold, so it proves nothing.",receipt_key:"A receipt was signed with another key.",later_receipt:"The export stops before the event of a receipt. Check a later export.",broken_receipt:"Event {version} is not the one that a receipt stands by. The history was changed.",wrong_start:"The first event is not the start of this table or book.",unknown_game:"This verifier does not know the table's game or its version of the rules.",wrong_card_set:"The card set is not the one that the table was created with.",wrong_seed:"The seed in event {version} does not lead back to the commitment.",out_of_order:"Event {version} cannot come where it does.",cut_short:"The export stops before the end of a round or of the table.",wrong_secret:"The secret in event {version} is not the one that the seat committed to.",stray_hash:"Event {version} commits to a secret in a way that this table does not allow.",wrong_deck:"The deck in event {version} is not a playable deck with the hash that its seat showed.",wrong_deal:"Event {version} is not what the shuffle gives.",wrongly_thrown_in:"Event {version} throws in a deal that not everybody passed.",unknown_command:"Event {version} comes from a command that this game or book does not have.",wrong_sender:"The command at event {version} comes from somebody who could not send it.",wrong_effect:"Event {version} does not say what its command says.",stray_event:"Event {version} is not something that its command could cause.",stray_signature:"The command at event {version} has a signature, and is not one that a player signs.",forged_command:"The signature on the command at event {version} does not hold.",stale_command:"The command at event {version} was signed for an earlier moment, or has been used before.",unsigned_command:"The command at event {version} needs a signature, and has none.",player_unsigned:"The command at event {version} is in the name of a player whose keys were given, and is not signed.",player_key:"The command at event {version} is signed with a key that was not given for its player. A second device or a forgery explains it.",unbalanced:"The amounts in event {version} do not sum to zero.",repeated_line:"Event {version} repeats a line or a proposal.",not_agreed:"The line in event {version} was not entered or approved by those who may.",wrong_result:"The result in event {version} is not that of its table.",unsound_table:"One of the book's tables fails its own checks."},unreadable:{empty:"The file is empty.",gzip:"The file is compressed with gzip. Unpack it first.",zip:"The file is a zip. Unpack it, and check the files that it holds.",encoding:"The file is not text in UTF-8 or UTF-16. Download the export again, and do not save it from an editor.",several:"The file holds several exports, one on each line. Check them one at a time, or use mazzo verify.",json:"The file is not JSON, or it was cut short. Download the export again.",other:"The file is JSON, but not an export of a table or a book."},verdict:{pinned:"The record is whole, and is signed with the server's key that you trust.",unpinned:"The record is whole, but it was not checked against the server's key, so anybody could have made this file.",receipts:e=>`It agrees with ${an(e,"receipt")}.`,noDeal:"No cards were dealt.",sealed:"Every deal was sealed. Nobody could choose it, not even the server, if one player who sealed it is honest.",sealedBy:(e,t)=>t===1?`${e} sealed every deal that they played, and can be sure of those if the key is their own. Anybody else must trust them.`:`${e} sealed every deal that they played. Each can be sure of those if the key is their own, and anybody else must trust one of them.`,choice:"The deals are not proved fair: the server and a player together could have chosen between two.",unsealed:"The deals are not proved fair: at least one had no fresh, signed secret in it, so the server could have chosen it.",open:"The deals are not proved fair: the server could have chosen them, together with whoever gave entropy last.",matched:"The deals are not proved fair: the server had the players' entropy before it committed, so it could have chosen them alone.",server:"The deals are not proved fair: no player gave entropy, so the server could have chosen them alone.",withheld:e=>`A secret was withheld by ${e}, as also happens on changing device.`,discards:e=>`Somebody who had foreseen a deal could have avoided it through ${e}. Accidents look the same, so look for a pattern.`,ways:{withheld:e=>an(e,"withheld secret"),left:e=>an(e,"departure"),voided:e=>an(e,"cancellation"),timeouts:e=>an(e,"timeout")},signed:e=>`Every command of ${e} is signed. A signature proves a key, and not a person.`,unsigned:e=>`The server could have made up the unsigned commands of ${e}.`,keyChanges:e=>`More than one key signed for ${e}. Only they can tell a second device from a forgery.`,operator:e=>`The operator stepped in ${e===1?"once":`${e} times`}.`,operatorToken:e=>`A token that the operator issued was used in the name of ${e}.`,inTheirName:e=>`The server acted in the name of ${e}, as it does on a suspension.`,clock:e=>`The clock moved for ${e}. Only the server says that they were late.`,applications:e=>`An application could see the cards of ${e}.`,unfinished:"The table had not finished, and the file stops at its last whole round.",seesCards:"The server sees all the cards, and could have told somebody.",movesNotJudged:"This verifier does not judge moves or scores. The command mazzo verify does.",lines:"Every line sums to zero. Apart from tables' results, each is in the name of those who may enter or approve it.",results:e=>`${an(e,"result is that of its table","results are those of their tables")}.`,chosenTables:e=>`The deals of ${an(e,"table")} are not proved fair.`,unchecked:e=>`${an(e,"result was","results were")} not checked against a table's export, and could be made up.`,missing:e=>`${an(e,"result is","results are")} at a table and not in the book. Check a later export of the book.`,deleted:e=>`Only the server says that the account of ${e} was deleted.`,bookNotJudged:"This verifier does not judge moves, or whether a payment was owed. The command mazzo verify does."}};var $n=(e,t,n)=>`${e} ${e===1?t:n}`,Qu={tag:"it",checks:{format:"Il file \xE8 un'esportazione, in un formato che questo verificatore conosce.",signature:"La firma dell'esportazione \xE8 valida.",hashes:"L'hash di ogni evento comprende quello precedente.",receipt:"L'esportazione ha la storia che ogni ricevuta attesta.",terms:"Il gioco e le sue carte sono quelli con cui il tavolo \xE8 stato creato.",seeds:"Ogni seme casuale riconduce all'impegno iniziale.",order:"Posti, smazzate e loro inizi si susseguono in un ordine possibile.",entropy:"Ogni segreto rivelato ha l'hash che lo aveva preceduto.",deals:"Ogni mano, e ogni altra carta data o pescata, viene dalla mescolata.",causes:"Gli eventi di ogni comando dicono ci\xF2 che dice il comando.",commands:"Nessuna firma di chi gioca \xE8 falsa o usata due volte, e nessuna manca dove serve.",players:"Ogni comando delle persone di cui hai dato le chiavi \xE8 firmato con una di esse.",lines:"Ogni voce ha somma zero, compare una volta ed \xE8 stata inserita o approvata da chi poteva farlo.",results:"Nessun risultato differisce dalla sua smazzata, nei tavoli forniti."},faults:{not_an_export:"Questa non \xE8 l'esportazione di un tavolo o di un registro.",newer_format:"Il formato dell'esportazione \xE8 pi\xF9 recente di questo verificatore. Usane uno pi\xF9 nuovo.",malformed:"L'esportazione contiene qualcosa che nessun server scriverebbe.",malformed_event:"L'evento {version} non \xE8 un evento completo e ben formato.",out_of_sequence:"L'evento {version} manca o \xE8 fuori posto.",wrong_signature:"La firma dell'esportazione non \xE8 valida.",other_key:"L'esportazione \xE8 firmata con un'altra chiave.",wrong_hash:"L'evento {version} non corrisponde al suo hash.",wrong_time:"L'ora dell'evento {version} non si accorda con quella dell'evento precedente.",forged_receipt:"La firma di una ricevuta non \xE8 valida, quindi non prova nulla.",receipt_key:"Una ricevuta \xE8 firmata con un'altra chiave.",later_receipt:"L'esportazione finisce prima dell'evento di una ricevuta. Verificane una pi\xF9 recente.",broken_receipt:"L'evento {version} non \xE8 quello che una ricevuta attesta. La storia \xE8 stata cambiata.",wrong_start:"Il primo evento non \xE8 l'inizio di questo tavolo o registro.",unknown_game:"Questo verificatore non conosce il gioco del tavolo o la versione delle sue regole.",wrong_card_set:"Il set di carte non \xE8 quello con cui il tavolo \xE8 stato creato.",wrong_seed:"Il seme casuale dell'evento {version} non riconduce all'impegno iniziale.",out_of_order:"L'evento {version} non pu\xF2 trovarsi in quel punto.",cut_short:"L'esportazione si interrompe prima della fine di una smazzata o del tavolo.",wrong_secret:"Il segreto dell'evento {version} non \xE8 quello su cui il posto si era impegnato.",stray_hash:"L'evento {version} si impegna su un segreto in un modo che questo tavolo non ammette.",wrong_deck:"Il mazzo dell'evento {version} non \xE8 un mazzo giocabile con l'hash mostrato dal suo posto.",wrong_deal:"L'evento {version} non \xE8 ci\xF2 che risulta dalla mescolata.",wrongly_thrown_in:"L'evento {version} manda a monte una smazzata in cui non tutti hanno passato.",unknown_command:"L'evento {version} viene da un comando che questo gioco o registro non ha.",wrong_sender:"Il comando dell'evento {version} viene da chi non poteva inviarlo.",wrong_effect:"L'evento {version} non dice ci\xF2 che dice il suo comando.",stray_event:"L'evento {version} non pu\xF2 essere causato dal suo comando.",stray_signature:"Il comando dell'evento {version} ha una firma, ma non \xE8 tra quelli che si firmano.",forged_command:"La firma del comando dell'evento {version} non \xE8 valida.",stale_command:"Il comando dell'evento {version} \xE8 stato firmato per un momento precedente, o \xE8 gi\xE0 stato usato.",unsigned_command:"Il comando dell'evento {version} richiede una firma, e non ce l'ha.",player_unsigned:"Il comando dell'evento {version} \xE8 a nome di una persona di cui hai dato le chiavi, e non \xE8 firmato.",player_key:"Il comando dell'evento {version} \xE8 firmato con una chiave che non hai dato per quella persona. Pu\xF2 essere un secondo dispositivo o un falso.",unbalanced:"Gli importi dell'evento {version} non hanno somma zero.",repeated_line:"L'evento {version} ripete una voce o una proposta.",not_agreed:"La voce dell'evento {version} non \xE8 stata inserita o approvata da chi poteva farlo.",wrong_result:"Il risultato dell'evento {version} non \xE8 quello del suo tavolo.",unsound_table:"Uno dei tavoli del registro non supera le proprie verifiche."},unreadable:{empty:"Il file \xE8 vuoto.",gzip:"Il file \xE8 compresso con gzip. Prima decomprimilo.",zip:"Il file \xE8 uno zip. Estrailo e verifica i file che contiene.",encoding:"Il file non \xE8 testo in UTF-8 o UTF-16. Scarica di nuovo l'esportazione, senza salvarla da un editor.",several:"Il file contiene pi\xF9 esportazioni, una per riga. Verificale una alla volta, oppure usa mazzo verify.",json:"Il file non \xE8 JSON, oppure \xE8 incompleto. Scarica di nuovo l'esportazione.",other:"Il file \xE8 JSON, ma non \xE8 l'esportazione di un tavolo o di un registro."},verdict:{pinned:"La storia \xE8 integra, ed \xE8 firmata con la chiave del server di cui ti fidi.",unpinned:"La storia \xE8 integra, ma non \xE8 stata confrontata con la chiave del server: chiunque potrebbe aver creato questo file.",receipts:e=>`Concorda con ${$n(e,"ricevuta","ricevute")}.`,noDeal:"Non sono state date carte.",sealed:"Ogni smazzata \xE8 stata sigillata. Nessuno poteva sceglierla, nemmeno il server, se almeno una persona che l'ha sigillata \xE8 onesta.",sealedBy:(e,t)=>t===1?`${e} ha sigillato ogni smazzata che ha giocato, e ne ha la certezza se la chiave \xE8 la sua. Chiunque altro deve fidarsi di questa persona.`:`${e} hanno sigillato ogni smazzata che hanno giocato. Chi riconosce la propria chiave ne ha la certezza, e chiunque altro deve fidarsi di una di queste persone.`,choice:"Non \xE8 provato che le smazzate siano eque: il server, d'accordo con chi gioca, poteva scegliere tra due.",unsealed:"Non \xE8 provato che le smazzate siano eque: almeno una non aveva un segreto nuovo e firmato, quindi il server poteva sceglierla.",open:"Non \xE8 provato che le smazzate siano eque: il server poteva sceglierle, d'accordo con l'ultima persona che ha dato entropia.",matched:"Non \xE8 provato che le smazzate siano eque: il server aveva l'entropia di chi gioca prima di impegnarsi, quindi poteva sceglierle da solo.",server:"Non \xE8 provato che le smazzate siano eque: nessuno ha dato entropia, quindi il server poteva sceglierle da solo.",withheld:e=>`Un segreto \xE8 stato trattenuto da ${e}, come succede anche cambiando dispositivo.`,discards:e=>`Chi avesse previsto una smazzata poteva evitarla con ${e}. Gli imprevisti hanno lo stesso aspetto: guarda se la cosa si ripete.`,ways:{withheld:e=>$n(e,"segreto trattenuto","segreti trattenuti"),left:e=>$n(e,"abbandono","abbandoni"),voided:e=>$n(e,"annullamento","annullamenti"),timeouts:e=>$n(e,"tempo scaduto","tempi scaduti")},signed:e=>`Ogni comando di ${e} \xE8 firmato. Una firma prova una chiave, non una persona.`,unsigned:e=>`Il server potrebbe aver inventato i comandi non firmati di ${e}.`,keyChanges:e=>`Pi\xF9 di una chiave ha firmato per ${e}. Solo chi le possiede pu\xF2 distinguere un secondo dispositivo da un falso.`,operator:e=>`${e===1?"C'\xE8 stato un intervento":`Ci sono stati ${e} interventi`} di chi gestisce il server.`,operatorToken:e=>`Un token emesso da chi gestisce il server \xE8 stato usato a nome di ${e}.`,inTheirName:e=>`Il server ha agito a nome di ${e}, come fa in caso di sospensione.`,clock:e=>`L'orologio ha mosso per ${e}. Solo il server dice che il tempo era scaduto.`,applications:e=>`Un'applicazione poteva vedere le carte di ${e}.`,unfinished:"Il tavolo non era finito, e il file si ferma all'ultima smazzata conclusa.",seesCards:"Il server vede tutte le carte, e potrebbe averle rivelate a qualcuno.",movesNotJudged:"Questo verificatore non giudica le mosse n\xE9 i punteggi. Lo fa il comando mazzo verify.",lines:"Ogni voce ha somma zero. A parte i risultati dei tavoli, ognuna \xE8 a nome di chi pu\xF2 inserirla o approvarla.",results:e=>`${$n(e,"risultato \xE8 quello del suo tavolo","risultati sono quelli dei loro tavoli")}.`,chosenTables:e=>`Non \xE8 provato che le smazzate di ${$n(e,"tavolo","tavoli")} siano eque.`,unchecked:e=>e===1?"1 risultato non \xE8 stato confrontato con l'esportazione del suo tavolo, e potrebbe essere inventato.":`${e} risultati non sono stati confrontati con le esportazioni dei loro tavoli, e potrebbero essere inventati.`,missing:e=>`${$n(e,"risultato \xE8","risultati sono")} in un tavolo ma non nel registro. Verifica un'esportazione pi\xF9 recente del registro.`,deleted:e=>`Solo il server dice che l'account di ${e} \xE8 stato eliminato.`,bookNotJudged:"Questo verificatore non giudica le mosse, n\xE9 se un pagamento era dovuto. Lo fa il comando mazzo verify."}};var Ju=(e="en")=>/^it\b/i.test(e)?Qu:Zu;function eo(e){let t=e;return{game:t.game,options:t.options??null,stake:t.stake??null,book:t.book??null,turn_seconds:t.turn_seconds??null,forfeit:t.forfeit??null,commitment:t.commitment??null,rated:!!t.rated,substitutes:!!t.substitutes,sealed:!!t.sealed,needs_signatures:!!t.needs_signatures}}var ze=class extends Error{constructor(n,r=null,a,s){super(n);this.code=n;this.version=r;this.expected=a;this.found=s}code;version;expected;found};function N(e,t,n){if(!e)throw new ze(t,n?.version)}function Te(e,t,n,r){if(!Ye(e,t))throw new ze(n,r?.version,e??null,t??null)}function Mt(e,[t,n={}],r,a){Te(t,e?.type,r,e??a);let s=Object.keys(n),l=(c={})=>Object.fromEntries(s.map(d=>[d,c[d]??null]));Te(l(n),l(e?.data),r,e)}function bl(e){return e===void 0?null:(typeof e=="string"?e:be(e)).slice(0,2e3)}function ey(e,t){return fe((e??"0".repeat(64))+be({...t,hash:void 0}))}function Xu(e){for(let[t,n]of e.entries()){let r=e[t-1];Te(ey(r?.hash,n),n.hash,"wrong_hash",n),N(!r||(n.cause?n.at>=r.at:n.at===r.at),"wrong_time",n)}}function Co(e){let t=[];for(let n of e)n.cause?t.push({version:n.version,at:n.at,cause:n.cause,events:[n]}):t.at(-1)?.events.push(n);return t}var Qe=(e,...t)=>e.events.some(n=>t.includes(n.type)),An=e=>e.version+e.events.length-1;function ty(e,{commit:t,player:n,statement:r,decision:a=1},s){let{signature:l,via:c}=t.cause;N(l&&r&&n!==null&&c!=="server","stray_signature",t);let{key:d,version:u,value:_}=l,p=Number.isInteger(u)&&u<t.version?e.events[u-1]:void 0;N(p&&It(d,Sr(vt(e),u,p.hash,r),_),"forged_command",t);let m=Math.max(a,s.get(d)??1);if(u<m)throw new ze("stale_command",t.version,m,u);s.set(d,An(t))}function Aa(e,t){let n=!!e.events[0]?.data.needs_signatures,r=new Map;for(let a of t){let{commit:s,player:l,statement:c,serverMay:d}=a,{by:u,via:_,signature:p}=s.cause;N(l===null||typeof l=="string","wrong_sender",s);let m=_==="server"&&n&&d;p!==void 0?ty(e,a,r):N(!n||!c||m,"unsigned_command",s),N(_===void 0||m||_==="operator_token"&&u==="player","wrong_sender",s)}}function e_(e,t){for(let{commit:n,player:r,statement:a}of e){let s=a&&r!==null?Ze(t,r):void 0;if(!s)continue;let{signature:l}=n.cause;if(N(l,"player_unsigned",n),!s.includes(l.key))throw new ze("player_key",n.version,s.join(" "),l.key)}}function Ra(e,t=[]){let n=()=>({keys:[],signed:0,unsigned:0}),r=new Map(t.map(s=>[s,n()])),a={key_changes:[],operator:[]};for(let{commit:s,player:l,statement:c}of e){let{version:d,at:u,cause:_}=s;if((_.by==="operator"||_.via)&&a.operator.push({version:d,command:_.move.type,player:l,via:_.via??null}),!c||l===null)continue;let p=r.get(l)??n();r.set(l,p),p[_.signature?"signed":"unsigned"]++;let m=_.signature?.key;m===void 0||p.keys.includes(m)||(p.keys.length&&a.key_changes.push({player:l,key:m,version:d,at:u}),p.keys.push(m))}return{signers:Object.fromEntries(r),...a}}var t_=new Map([["result_posted",void 0],["payment_reversed",void 0],["payment_recorded","payment"],["adjustment_made","adjustment"],["debt_written_off","adjustment"],["result_entered","proposal"],["line_reversed","proposal"]]),xr=e=>t_.has(e.type);function wl({type:e,data:t,hash:n}){let r=t_.get(e);return r?t[r]:n.slice(0,24)}var Pa=(e={})=>Object.fromEntries(Object.entries(e).map(([t,n])=>[t,-n])),Rn=class{constructor(t){this.opened=t;this.settings={name:t.name,treasurer:t.treasurer,max_stake:null,needs_consent:!1}}opened;settings;members=new Set;deleted=new Set;lines=new Map;proposals=new Map;apply(t){let{data:n}=t;switch(xr(t)&&this.lines.set(wl(t),n.amounts),t.type){case"settings_changed":{let{name:r,treasurer:a,max_stake:s,needs_consent:l}=n;this.settings={name:r,treasurer:a,max_stake:s,needs_consent:l};break}case"member_joined":this.members.add(n.player);break;case"member_left":this.members.delete(n.player);break;case"account_deleted":this.deleted.add(n.player);break;case"proposal_made":{let{kind:r,amounts:a,line:s}=n;this.proposals.set(n.proposal,{kind:r,amounts:a,line:s,agreed:new Set([n.by])});break}case"proposal_approved":this.proposals.get(n.proposal)?.agreed.add(n.by);break;case"proposal_entered":case"proposal_rejected":this.proposals.delete(n.proposal)}}};var ny={result:["result_entered","proposal"],adjustment:["adjustment_made","adjustment"],payment:["payment_recorded","payment"],reversal:["line_reversed","proposal"]},n_=({payer:e,payee:t,amount:n})=>({[e]:n,[t]:-n}),kl=(e,...t)=>e?t:[];function o_(e,{kind:t,amounts:n,line:r}={}){let{proposal:a,by:s}=e.cause.move,[l,c]=Ze(ny,t)??["",""];return kl(e.events.some(xr),[l,{[c]:a,amounts:n,line:r}],["proposal_entered",{proposal:a,by:s}])}function oy({book:e,name:t,currency:n,treasurer:r,table:a,members:s,max_stake:l,needs_consent:c,needs_signatures:d}){return[["book_opened",{book:e,name:t,currency:n,treasurer:r,table:a,needs_signatures:d}],...kl(l||c,["settings_changed",{name:t,treasurer:r,max_stake:l,needs_consent:!!c}]),...s.map(_=>["member_joined",{player:_}])]}function r_(e,t){let{type:n,...r}=e.cause.move,{player:a,by:s,proposal:l,payment:c,adjustment:d,amounts:u,entered_by:_}=r,p=(...h)=>({by:["player"],events:h}),m=(h,f)=>kl(Qe(e,h),[h,f]);switch(n){case"open":return{by:[r.table?"table":"player"],events:oy(r)};case"join":return p(["member_joined",{player:a}]);case"admit":return{by:["table"],events:[["member_joined",{player:a}]]};case"change_settings":{let{name:h,treasurer:f,max_stake:b,needs_consent:y}={...t.settings,...ct(r)};return{by:[s===null?"operator":"player"],events:[["settings_changed",{name:h,treasurer:f,max_stake:b||null,needs_consent:y}]]}}case"replace_invite":return p(["invite_replaced"]);case"withdraw_invite":return p(["invite_withdrawn"]);case"remove":return p(["member_left",{player:a,removed_by:s===a?null:s}],...m("invite_replaced"));case"close_book":return p(...m("invite_withdrawn"),["member_left",{player:s}]);case"remove_deleted":{let h=[...m("invite_withdrawn"),...m("member_left",{player:a})];return{by:["server"],events:[["account_deleted",{player:a}],...h]}}case"post_result":return{by:["table"],events:[["result_posted",r]]};case"pay":return p(["payment_recorded",{payment:c,entered_by:_,amounts:n_(r)}]);case"reverse":return p(["payment_reversed",{payment:c,entered_by:_,amounts:Pa(t.lines.get(c))}]);case"adjust":return p(["adjustment_made",{adjustment:d,entered_by:_,amounts:u}]);case"write_off":return p(["debt_written_off",{adjustment:d,entered_by:_,amounts:n_(r)}]);case"propose":return p(["proposal_made",{line:null,...r}],...o_(e,r));case"approve":return p(["proposal_approved",{proposal:l,by:s}],...o_(e,t.proposals.get(l)));case"reject":return p(["proposal_rejected",{proposal:l,by:s}])}}var ry=["pay","reverse","propose","approve","remove_deleted"];function a_(e,t){let n=e.events[0];N(n.type==="book_opened"&&n.data.book===e.book,"wrong_start",n);let r=new Rn(n.data);for(let a of t){let{by:s,move:l}=a.cause,c=r_(a,r);N(c,"unknown_command",a),N(c.by.includes(s)&&l.type==="open"==(a.version===1),"wrong_sender",a);let d=({type:p,data:m})=>p==="proposal_rejected"&&m.by===null&&ry.includes(l.type),u=a.events.filter(p=>!d(p));for(let[p,m]of c.events.entries())Mt(u[p],m,"wrong_effect",a.events[0]);let _=u[c.events.length];N(!_,"stray_event",_);for(let p of a.events)r.apply(p)}}var ay=e=>Object.keys(e).filter(t=>e[t]<0);function s_(e){return!ee(e)||!Object.values(e).every(Number.isInteger)?!1:Object.values(e).reduce((t,n)=>t+BigInt(n),0n)===0n}function sy({amounts:e},t,n){if(t.type==="post_result")return!0;let r=ay(e);if(t.type==="propose"||t.type==="approve")return r.every(d=>n.proposals.get(t.proposal)?.agreed.has(d));let{treasurer:a,needs_consent:s}=n.settings,l=t.entered_by;if(t.type==="write_off"){if(t.amount<=0)return!1;if(n.deleted.has(t.payee))return l===t.payer||l===a;if(!n.deleted.has(t.payer))return!1}return r.every(d=>d===l)?!0:l===a&&(Ze(e,l)??0)<=0&&!s&&r.every(d=>n.members.has(d))}function iy({data:e},{cause:t},n){let{treasurer:r,needs_consent:a}=n.settings;return a&&!e.needs_consent?!1:t.move.type==="open"||t.by==="operator"?!0:r!==null&&(t.move.by===r||n.deleted.has(r))}function ly(e,t){let{proposal:n,kind:r,amounts:a,line:s}=e.data;N(s_(a),"unbalanced",e),N(!t.proposals.has(n)&&!t.lines.has(n),"repeated_line",e),N(r!=="reversal"||Ye(a,Pa(t.lines.get(s))),"wrong_effect",e)}function i_(e,t){let n=new Rn(e.events[0].data),r=new Set;for(let a of t)for(let s of a.events){let{type:l,data:c}=s;xr(s)&&(N(s_(c.amounts),"unbalanced",s),N(!n.lines.has(wl(s)),"repeated_line",s),N(sy(c,a.cause.move,n),"not_agreed",s)),l==="result_posted"&&(N(!r.has(`${c.table}/${c.round}`),"repeated_line",s),r.add(`${c.table}/${c.round}`)),l==="proposal_made"&&ly(s,n),(l==="proposal_approved"||l==="proposal_rejected")&&N(n.proposals.has(c.proposal),"out_of_order",s),l==="settings_changed"&&N(iy(s,a,n),"wrong_sender",s),n.apply(s)}}var l_={mediatore:{seats:4,rules:[1,2]},mei:{seats:2,rules:[1]}},cy=new Set(`table_created player_seated player_left player_removed player_ready ready_asked seat_declined seat_opened
  seats_reserved pause_asked pause_withdrawn clock_paused clock_resumed clock_restarted round_started round_voided
  round_settled seed_revealed forfeit_settled table_finished`.split(/\s+/)),Pn=e=>!cy.has(e.type),c_=e=>Ze(l_,e)?.seats??0,$e=e=>e.events[0].data;function d_(e){let t=e.events[0],{table:n,game:r,rules_version:a,options:s}=t.data;N(t.type==="table_created"&&n===e.table,"wrong_start",t),N(typeof r=="string"&&Ze(l_,r)?.rules.includes(a),"unknown_game",t),r==="mei"&&Te(s.card_set,fe(be(e.card_set)),"wrong_card_set")}var Je=class{constructor(t){this.created=t;this.seats=Array(c_(t.game)).fill(null),this.reserved=[...t.reserved??[]]}created;seats;reserved;phase="waiting";round=0;get full(){return this.seats.every(t=>t&&!t.gone)}has(t){return Number.isInteger(t)&&t in this.seats}at(t){return this.has(t)&&this.seats[t]||null}apply({type:t,data:n}){let r=this.at(n.seat);switch(t){case"player_seated":{let{player:a,bot:s,entropy:l,deck_hash:c}=n;this.seats[n.seat]={player:a,bot:!!s,entropy:l,deckHash:c??null,gone:!1};break}case"player_left":this.seats[n.seat]=r&&this.phase!=="waiting"?{...r,gone:!0}:null,this.phase==="ready"&&(this.phase="between");break;case"player_removed":for(let[a,s]of this.seats.entries())(a===n.seat||s?.gone)&&(this.seats[a]=this.reserved[a]=null);this.phase="waiting";break;case"seat_declined":this.reserved[n.seat]=null;break;case"seats_reserved":this.reserved=[...n.reserved];break;case"round_started":this.round++,this.phase="round";break;case"ready_asked":this.phase="ready";break;case"seed_revealed":this.phase="between";break;case"seat_opened":this.phase="vacant";break;case"table_finished":this.phase="finished"}}};var u_=e=>Object.fromEntries(Object.entries(e).filter(([,t])=>t!==0));function dy(e){let t=new Je($e(e)),n=t.created.stake?.amount??0,r=new Map;for(let a of e.events){let{type:s,data:l,hash:c}=a;if(t.apply(a),s!=="round_settled"&&s!=="forfeit_settled")continue;let d=s==="forfeit_settled"?Object.entries(l.by_player):t.seats.map((_,p)=>[_?.player,l.stakes[p]]),u=Object.fromEntries(d.map(([_,p])=>[_,p*n]));r.set(l.round??0,{settled:c,amounts:u_(u)})}return r}function uy(e,t,n){Te([t.book,t.currency],[e.book,e.stake?.currency],"wrong_result",n),N(!t.needs_signatures||e.needs_signatures,"wrong_result",n)}function __(e,t){let n=new Map(t.map(s=>[s.table,{table:s,due:dy(s)}])),r={checked:0,unchecked:0,missing:0};for(let s of e.events.filter(({type:l})=>l==="result_posted")){let{table:l,due:c}=n.get(s.data.table)??{},{round:d,settled:u,amounts:_}=s.data;if(!l||!c||!c.has(d)&&l.events.at(-1)?.type!=="table_finished"){r.unchecked++;continue}uy($e(l),e.events[0].data,s),Te(c.get(d),{settled:u,amounts:u_(_)},"wrong_result",s),c.delete(d),r.checked++}let a=[...n.values()].flatMap(({due:s})=>[...s.values()]);return r.missing=a.filter(({amounts:s})=>Object.keys(s).length).length,r}function _y(e,t){let{by:n,move:r,sender:a}=e.cause,{type:s,proposal:l}=r,{currency:c,needs_signatures:d}=t.opened,{amounts:u}=e.events.find(p=>p.data.amounts)?.data??{},_=(p,m={},h=!1)=>(N(typeof p=="string","wrong_sender",e),{commit:e,player:p,statement:ct({type:s,player:p,...m}),serverMay:h});if(N(a===void 0,"wrong_sender",e),n!=="player")return{commit:e,player:null};switch(s){case"open":return{commit:e,player:r.treasurer};case"join":{let{max_stake:p,needs_consent:m}=t.settings;return _(r.player,{currency:c,max_stake:p,needs_consent:m,needs_signatures:!!d})}case"change_settings":return _(r.by,{treasurer:r.treasurer,max_stake:r.max_stake,needs_consent:r.needs_consent});case"remove":return _(r.by,{member:r.player},r.by===r.player);case"pay":case"write_off":case"adjust":return _(r.entered_by,{amounts:u,currency:c});case"reverse":return _(r.entered_by,{payment:r.payment,amounts:u,currency:c});case"propose":return _(r.by,{kind:r.kind,amounts:u,currency:c,line:r.line});case"approve":{let p=t.proposals.get(l);return _(r.by,{proposal:l,kind:p?.kind,amounts:p?.amounts,currency:c})}case"reject":return _(r.by,{proposal:l},!0);default:return _(r.by)}}function Oa(e,t){let n=new Rn(e.events[0].data);return t.map(r=>{let a=_y(r,n);for(let s of r.events)n.apply(s);return a})}function p_(e,t,n){let r=Co(e.events);if(!t.run("causes",()=>a_(e,r)))return;t.run("lines",()=>i_(e,r));let a=t.run("commands",()=>{let d=Oa(e,r);return Aa(e,d),d})?.result,s=t.run("results",()=>{let d=n.find(({report:u})=>!u.ok);if(d)throw new ze("unsound_table",null,void 0,d.file.table);return __(e,n.map(u=>u.file))})?.result;if(!a||!s)return;let l=Ra(a),c=n.flatMap(({file:d,report:u})=>u.key_changes.map(_=>({..._,table:vt(d)})));return{commands:a,members:{...l,key_changes:[...l.key_changes,...c]},results:s,tables:n}}var Ia=class{constructor(t){this.words=t}words;checks=[];found=[];get ok(){return!this.found.length}get problems(){return[...this.found].sort((t,n)=>(t.version??0)-(n.version??0))}run(t,n){try{let r=n();return this.checks.push({name:t,ok:!0,detail:this.words.checks[t]}),{result:r}}catch(r){let{code:a,version:s,expected:l,found:c}=r instanceof ze?r:new ze("malformed"),d=this.words.faults[a].replace("{version}",String(s));this.checks.push({name:t,ok:!1,detail:d}),this.found.push({check:t,version:s,detail:d,expected:bl(l),found:bl(c)});return}}};function m_(e,t){let{key:n,value:r}=e.signature,a=e.events.at(-1),s=(e.table===void 0?gl:fl)(vt(e),a.version,a.hash);if(N(It(n,s,r),"wrong_signature"),t.length&&!t.includes(n))throw new ze("other_key",null,t.join(" "),n)}function h_(e,t){let n=r=>ee(r)&&!["",vt(e)].includes(vt(r));return t.concat(e.evidence?.receipts??[]).filter(r=>!n(r))}function f_(e,t,n){for(let r of t){N(ee(r)&&ee(r.signature)&&Number.isInteger(r.version),"forged_receipt"),N(Ot(r.head,64),"forged_receipt");let{version:a,head:s,signature:l}=r;if(N(It(l.key,Tr(vt(e),a,s),l.value),"forged_receipt"),n.length&&!n.includes(l.key))throw new ze("receipt_key",null,n.join(" "),l.key);let c=e.events[a-1];if(!c)throw new ze("later_receipt",null,a,e.events.length);Te(s,c.hash,"broken_receipt",c)}}var py=3,my=32,hy=/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z$/;function g_(e,t=0){return typeof e=="number"?Number.isSafeInteger(e):typeof e!="object"||e===null?!0:t<my&&Object.values(e).every(n=>g_(n,t+1))}var fy=e=>ee(e)&&typeof e.by=="string"&&ee(e.move)&&typeof e.move.type=="string";function y_(e){N(ee(e)&&Number.isInteger(e.format)&&e.format>=1,"not_an_export"),N(e.format<=py,"newer_format");let t=[e.table,e.book].filter(n=>n!==void 0);N(t.length===1&&typeof t[0]=="string"&&ee(e.signature),"not_an_export"),N(Array.isArray(e.events)&&e.events.length>0,"not_an_export");for(let[n,r]of e.events.entries()){let a={version:n+1};N(ee(r)&&ee(r.data)&&g_(r),"malformed_event",a),N([r.type,r.at,r.salt,r.hash].every(s=>typeof s=="string"),"malformed_event",a),N(hy.test(r.at)&&(r.cause===void 0?n>0:fy(r.cause)),"malformed_event",a),N(r.version===a.version,"out_of_sequence",a)}return e}var In=e=>e.trim().split(/\s+/),te=(e,t,...n)=>({by:In(e),first:t,later:n.flat()}),Ne="player",bt="player clock",Ma=In("round_started dealer_chosen hand_dealt monte_dealt deck_opened hand_drawn"),b_=In("forfeit_settled table_finished"),xl=[...In("seed_revealed ready_asked seat_opened"),...b_],On=[...In(`contract_won monte_shown monte_seen monte_taken card_handed_over play_opened trick_won deal_scored
    deal_thrown_in round_settled`),...xl,...Ma],w_=["duel_ended","round_settled",...xl],k_=[...In("life_changed cards_drawn mei_modified card_buried mei_bounced mei_revived card_recovered attack_negated"),...w_],Sl=["turn_started",...k_],Tl=[...In("response_opened attack_stopped buff_activated battle_fought turn_ended"),...Sl],T_=In("bid_passed card_called card_discarded card_given card_played");function gy(e,{at:t,contract:n,card:r,signal:a}){return{cut:te(bt,[["deck_cut",{seat:e,at:t}]],On),bid:te(Ne,[["bid_made",{seat:e,contract:n}]],On),pass:te(bt,[["bid_passed",{seat:e}]],On),call:te(bt,[["card_called",{seat:e,card:r}]],On),discard:te(bt,[["card_discarded",{seat:e,card:r}]],On),give:te(bt,[["card_given",{seat:e,card:r}]],On),play:te(bt,[["card_played",{seat:e,card:r,signal:a}]],On),leave:te(bt,[["player_left",{seat:e}]],On)}}function yy(e,{shape:t,card:n,slot:r,face:a,target:s}){return{throw:te(bt,[["shape_thrown",{seat:e,shape:t}]],["throws_shown"],Sl),summon:te(Ne,[["mei_summoned",{seat:e,slot:r,card:n}]]),buff:te(Ne,[[a==="up"?"buff_placed":"buff_set",{seat:e,slot:r,card:n}]]),set:te(Ne,[["spell_set",{seat:e,slot:r,card:n}]]),cast:te(Ne,[["spell_cast",{seat:e,slot:r,card:n,target:s}]],k_),activate:te(Ne,[["spell_activated",{seat:e,slot:r,target:s}]],Tl),attack:te(Ne,[["attack_declared",{seat:e,slot:r,target:s}]],Tl),pass:te(bt,[["response_passed",{seat:e}]],Tl),end_turn:te(bt,[["turn_ended",{seat:e}]],Sl),leave:te(bt,[["player_left",{seat:e}]],w_)}}function v_(e,{player:t,entropy:n,bot:r,deck_hash:a,entropy_hash:s}){return["player_seated",{seat:e,player:t,entropy:n,bot:r,deck_hash:a,entropy_hash:s}]}function vy(e,t,n){let{type:r,...a}=t,{entropy:s,entropy_hash:l,reserved:c,reason:d,seekers:u=[]}=t,_=[["round_voided",{reason:d}]],p=n==="round_voided"?_:[];return{create:te(Ne,[["table_created",a]]),sit:te(Ne,[v_(e,t)],["ready_asked"],Ma),seat_seekers:te("matchmaker",u.map((m,h)=>v_(h,m)),["ready_asked"],Ma),ready:te(Ne,[["player_ready",{seat:e,entropy:s,entropy_hash:l}]],Ma),decline:te(Ne,[["seat_declined",{seat:e}]]),unseat:te("book",[[n==="seat_declined"?n:"player_left",{seat:e}]]),cancel:te(Ne,[["table_finished",{reason:"cancelled"}]]),reserve:te(Ne,[["seats_reserved",{reserved:c}]]),remove_player:te(Ne,[["player_removed",{seat:t.seat}]]),ask_pause:te(Ne,[["pause_asked",{seat:e}]],["clock_paused"]),withdraw_pause:te(Ne,[["pause_withdrawn",{seat:e}]]),end_pause:te("clock",[]),void:te("operator",_,xl),close:te("operator clock",p,["seed_revealed"],b_),restart_clock:te("clock operator",[["clock_restarted"]])}}function S_(e,{seat:t,move:n},r){return Ze((e==="mei"?yy:gy)(t,n),n.type)??Ze(vy(t,n,r),n.type)}function by(e,t,n){let{by:r,seat:a,move:s}=e.cause,{creator:l,turn_seconds:c}=n.created;if(!t.by.includes(r))return!1;if(s.type==="sit")return l!=="matchmaker";if(s.type==="seat_seekers")return l==="matchmaker";if(s.type==="unseat")return n.phase==="waiting";if(s.type==="cancel")return n.round===0;let[d]=t.first[0]??[];return e.events.some(u=>u.type===d&&Pn(u))?n.at(a)?.gone===!1&&(r!=="clock"||!!c):!0}function wy(e,t,n,r){let{by:a,seat:s,move:l}=t.cause,{type:c,data:d}=e,u=l.type==="leave";return T_.includes(c)?n.later.includes("trick_won")&&!!r.at(d.seat)?.gone:c==="player_left"?u&&a==="clock"&&r.phase==="between":c==="deck_cut"?!!r.created.sealed&&Qe(t,"round_started"):c==="turn_ended"&&!Qe(t,"battle_fought","attack_stopped")||c==="duel_ended"&&(u?d.winner===s:["conceded","deserted"].includes(d.reason))||c==="deal_thrown_in"&&!u&&!Qe(t,"bid_passed")?!1:n.later.includes(c)}function x_(e,t){let n=new Je($e(e));for(let r of t){let{cause:a}=r,s=r.events.filter(({type:c})=>c!=="clock_resumed"),l=S_(n.created.game,a,s[0]?.type??"");N(l,"unknown_command",r),N(by(r,l,n),"wrong_sender",r),a.by==="clock"&&a.move.type==="end_turn"&&s[0]?.type==="mei_summoned"&&l.first.unshift(["mei_summoned",{seat:a.seat}]);for(let[c,d]of l.first.entries())Mt(s[c],d,"wrong_effect",r.events[0]);for(let[c,d]of s.entries())N(c<l.first.length||wy(d,r,l,n),"stray_event",d),n.apply(d)}}var El=e=>e.length>0&&e.every(({sealers:t})=>t.length);function ky(e){let t=new Set(e.flatMap(n=>n.sealers));for(let{seats:n,sealers:r}of e)for(let{player:a}of n)r.includes(a)||t.delete(a);return[...t].sort()}function E_(e,t,{rounds:n,withheld:r,given:a}){let s=new Je($e(e)),l={withheld:r.length,left:0,voided:0,timeouts:0},c=new Map,d;for(let u of t){let{by:_,seat:p,move:m}=u.cause,h=_==="clock"?s.at(p):null;(h||m.type==="leave")&&(d??=h?"timeouts":"left"),h&&!h.bot&&c.set(h.player,(c.get(h.player)??0)+1),Qe(u,"round_voided")&&l.voided++,Qe(u,"deal_thrown_in")&&d&&l[d]++,s.phase==="ready"&&Qe(u,"player_left","player_removed","table_finished")&&l[_==="clock"?"timeouts":m.type==="leave"?"left":"voided"]++,Qe(u,"round_started")&&(d=void 0);for(let f of u.events)s.apply(f)}return{deals:El(n)&&!r.length?"sealed":a?"open":"server",sealed_by:ky(n),withheld:r,discards:s.created.sealed?l:{withheld:0,left:0,voided:0,timeouts:0},clock_moves:Object.fromEntries(c)}}var La=class extends xo{constructor(t,n){super(),this.finished=!1,this.destroyed=!1,Lu(t);let r=yr(n);if(this.iHash=t.create(),typeof this.iHash.update!="function")throw new Error("Expected instance of class which extends utils.Hash");this.blockLen=this.iHash.blockLen,this.outputLen=this.iHash.outputLen;let a=this.blockLen,s=new Uint8Array(a);s.set(r.length>a?t.create().update(r).digest():r);for(let l=0;l<s.length;l++)s[l]^=54;this.iHash.update(s),this.oHash=t.create();for(let l=0;l<s.length;l++)s[l]^=106;this.oHash.update(s),nn(s)}update(t){return Eo(this),this.iHash.update(t),this}digestInto(t){Eo(this),Zn(t,this.outputLen),this.finished=!0,this.iHash.digestInto(t),this.oHash.update(t),this.oHash.digestInto(t),this.destroy()}digest(){let t=new Uint8Array(this.oHash.outputLen);return this.digestInto(t),t}_cloneInto(t){t||(t=Object.create(Object.getPrototypeOf(this),{}));let{oHash:n,iHash:r,finished:a,destroyed:s,blockLen:l,outputLen:c}=this;return t=t,t.finished=a,t.destroyed=s,t.blockLen=l,t.outputLen=c,t.oHash=n._cloneInto(t.oHash),t.iHash=r._cloneInto(t.iHash),t}clone(){return this._cloneInto()}destroy(){this.destroyed=!0,this.oHash.destroy(),this.iHash.destroy()}},za=(e,t,n)=>new La(e,t).update(n).digest();za.create=(e,t)=>new La(e,t);var C_=2**32,Na=class{key;taken=0;block=new DataView(new ArrayBuffer(0));constructor(t,n,r,a,s){this.key=za(kr,on(t),Qn(be([n,r,a,s])))}word(){if(this.taken%8===0){let t=new Uint8Array(4);new DataView(t.buffer).setUint32(0,this.taken/8),this.block=new DataView(za(kr,this.key,t).slice().buffer)}return this.block.getUint32(this.taken++%8*4)}below(t){for(;;){let n=this.word();if(n<C_-C_%t)return n%t}}shuffle(t){let n=[...t];for(let r=n.length-1;r>0;r--){let a=this.below(r+1);[n[r],n[a]]=[n[a],n[r]]}return n}};var Ty=[..."DCSB"].flatMap(e=>[..."321RCF7654"].map(t=>t+e)),Sy=["dealer_chosen","deck_cut","hand_dealt","monte_dealt"],xy=["monte_shown","monte_seen","monte_taken"];function Ey(e,t,n){let r=[...e.slice(n),...e.slice(0,n)],a=s=>r.slice(0,36).filter((l,c)=>Math.floor(c/3)%4===s);return[["deck_cut",{seat:(t+3)%4,at:n}],...[0,1,2,3].map(s=>["hand_dealt",{seat:(t+1+s)%4,cards:a(s)}]),["monte_dealt",{cards:r.slice(36)}]]}function Cy({events:e},t,n){if(n)return 1+t("cut").below(39);let r=e[1];if(!(!r||r.type==="deal_thrown_in"))return N(Number.isInteger(r.data.at)&&r.data.at>=1&&r.data.at<=39,"wrong_deal",r),r.data.at}function $y(e){let t=e.at(-1);if(t?.type!=="deal_thrown_in")return;let n=e.slice(0,-1).map(({type:r,data:a})=>r==="bid_passed"?a.seat:r);Te([0,1,2,3],n.sort(),"wrongly_thrown_in",t)}function $_(e,t,n,r){let a=Cy(e,t,r),s=a===void 0?[]:Ey(t("deck").shuffle(Ty),n,a),l=[["dealer_chosen",{seat:n}],...s];for(let[u,_]of l.entries())Mt(e.events[u],_,"wrong_deal",e.started);let c=e.events.slice(l.length),d=s.at(-1)?.[1]?.cards;for(let u of c)N(!Sy.includes(u.type),"wrong_deal",u),xy.includes(u.type)&&Te(d,u.data.cards,"wrong_deal",u);a!==void 0&&$y(c)}var A_=7,Ay=55,Ry=(e,t)=>fe(be([e,t])),Py=e=>Object.keys(e).sort().flatMap(t=>Array(e[t]).fill(t));function Oy(e,t){let{deck:n}=e.data;N(ee(n),"wrong_deck",e);let r=Object.values(n);N(r.every(s=>Number.isInteger(s)&&s>=0),"wrong_deck",e),N(r.reduce((s,l)=>s+l,0)<=Ay,"wrong_deck",e);let a=Py(n);return N(a.some(s=>t.has(s)),"wrong_deck",e),a}function Iy(e,t,n,r){for(let a=0;;a++){let s=n(`deck/${t}/${a}`).shuffle(e),[l,c]=[s.slice(0,A_),s.slice(A_)];if(l.some(d=>r.has(d)))return{seat:t,redraws:a,cards:l,pile:c,deck_size:c.length}}}function R_({started:e,seats:t,events:n},r,a){let s=new Set(a.cards.filter(c=>c.kind==="mei").map(c=>c.id)),l=t.map((c,d)=>{Mt(n[d],["deck_opened",{seat:d}],"wrong_deck",e);let u=n[d];Te(c.deckHash,Ry(u.data.salt,u.data.deck),"wrong_deck",u);let _=Iy(Oy(u,s),d,r,s);return Mt(n[t.length+d],["hand_drawn",_],"wrong_deal",e),_.pile});for(let c of n.slice(2*t.length)){if(N(c.type!=="deck_opened"&&c.type!=="hand_drawn","wrong_deal",c),c.type!=="cards_drawn")continue;let{seat:d,count:u}=c.data,_=l[d]?.splice(0,u)??[];Mt(c,["cards_drawn",{cards:_,count:_.length}],"wrong_deal",c)}}function P_(e,t,n){let{game:r,sealed:a}=$e(e),s;for(let[l,c]of t.entries()){let d=u=>new Na(n[l],vt(e),l+1,u,c.entropies);r==="mei"?R_(c,d,e.card_set):(s=s===void 0?d("dealer").below(4):(s+1)%4,$_(c,d,s,!!a))}}function My(e,t){let n=e.data.entropy;N(typeof n=="string"&&[...n].length<=64,"wrong_secret",e),Te(t,fe(n),"wrong_secret",e)}function O_(e){let t=new Je($e(e)),n={rounds:[],withheld:[],given:!1},r=new Map,a=new Map,s=new Set;for(let l of e.events){t.apply(l);let{type:c,data:d,version:u}=l,_=t.at(d.seat);if(_&&c==="player_seated")r.delete(d.seat),s.add(_.entropy);else if(_&&c==="player_ready"&&d.entropy){My(l,r.get(d.seat)),r.delete(d.seat);let p=!_.bot&&!!l.cause?.signature&&!s.has(d.entropy);a.set(d.seat,{secret:d.entropy,seals:p})}else if(_&&c==="player_ready"&&r.has(d.seat))n.withheld.push({player:_.player,seat:d.seat,round:t.round+1,version:u});else if(c==="ready_asked"){for(let{secret:p}of a.values())s.add(p);a.clear()}else if(c==="round_started"){let p=[...t.seats],m=p.map((f,b)=>a.get(b)?.secret??f.entropy),h=p.filter((f,b)=>a.get(b)?.seals).map(f=>f.player);n.rounds.push({started:l,seats:p,entropies:m,sealers:h,events:[]})}else Pn(l)&&n.rounds.at(-1)?.events.push(l);c!=="player_seated"&&c!=="player_ready"||(d.entropy&&!_?.bot&&(n.given=!0),d.entropy_hash&&(N(t.created.sealed&&Ot(d.entropy_hash,64),"stray_hash",l),r.set(d.seat,d.entropy_hash)))}return n}var Ly=["round_settled","round_voided","deal_thrown_in"];function zy(e,t,n,r){let{type:a,data:s}=e,{phase:l,round:c,created:d}=n,u=n.at(s.seat);if(l==="finished"||Ly.includes(t)!==(a==="seed_revealed"))return!1;if(Pn(e))return l==="round";switch(a){case"table_created":return e.version===1;case"player_seated":return!n.has(s.seat)||typeof s.player!="string"||typeof s.entropy!="string"||s.bot&&d.stake?!1:l==="waiting"?!u:l==="vacant"&&!!u?.gone;case"player_left":case"pause_asked":case"pause_withdrawn":return u?.gone===!1;case"player_removed":return c===0&&u!==null;case"seat_declined":return l==="waiting"&&n.has(s.seat)&&!u&&!!n.reserved[s.seat];case"seats_reserved":return c===0&&Array.isArray(s.reserved)&&s.reserved.length===n.seats.length;case"seat_opened":return l!=="round"&&!!(d.substitutes&&u?.gone);case"ready_asked":return l!=="round"&&n.full&&s.round===c+1;case"player_ready":return l==="ready"&&u!==null&&!r.has(s.seat);case"round_started":return!n.full||s.round!==c+1?!1:l==="ready"?r.size===n.seats.length:l==="between"||l==="waiting"&&!d.sealed&&!d.stake;case"round_settled":return["deal_scored","duel_ended"].includes(t)&&s.round===c;case"round_voided":case"seed_revealed":return l==="round"&&s.round===c;case"forfeit_settled":case"table_finished":return l!=="round";default:return!0}}function I_(e){let t=new Je($e(e)),n=new Set;for(let[r,a]of e.events.entries())N(zy(a,e.events[r-1]?.type??"",t,n),"out_of_order",a),a.type==="round_started"&&t.phase==="between"&&N(e.events[r-2]?.type==="deal_thrown_in","out_of_order",a),a.type==="ready_asked"&&n.clear(),a.type==="player_ready"&&n.add(a.data.seat),t.apply(a);N(["table_finished","seed_revealed"].includes(e.events.at(-1)?.type??""),"cut_short")}function M_(e){let t=[];for(let n of e.events.filter(({type:r})=>r==="seed_revealed")){let{seed:r}=n.data;N(Ot(r,64),"wrong_seed",n),Te(t.at(-1)??$e(e).commitment,fe(on(r)),"wrong_seed",n),t.push(r)}return t}var Ny=["reserve","sit"];function Dy(e,t){let{move:n,sender:r,signature:a,via:s}=e.cause,l=["cancel","reserve","remove_player"].includes(n.type)||n.type==="sit"&&n.bot,c=Ny.includes(n.type)&&t.seats.some(u=>u&&u.player===r);N(l&&(a||s==="operator_token")?r===t.created.creator||c:r===void 0,"wrong_sender",e)}function Fy(e,t,n){let{by:r,seat:a,move:s,sender:l=null}=e.cause,{type:c}=s,{creator:d}=t.created,u=t.at(a),_=(m,h={},f=!1)=>({commit:e,player:m,statement:ct({type:c,player:m,...h}),serverMay:f});if(r!=="player")return{commit:e,player:null};switch(c){case"create":return{commit:e,player:d};case"sit":{let{entropy:m,entropy_hash:h,bot:f}=s;return _(f?l:s.player,{entropy:m,entropy_hash:h,bot:f,terms:eo(t.created)},!!f)}case"decline":return _(t.reserved[a]??null,{type:"leave"},!0);case"cancel":return _(d,{},!0);case"remove_player":return _(d,{seat:s.seat,occupant:t.at(s.seat)?.player});case"reserve":return _(l,{reserved:s.reserved})}if(!u||u.bot)return{commit:e,player:null};if(["leave","ask_pause","withdraw_pause"].includes(c))return _(u.player,{},c==="leave");let p=n[c==="ready"||c==="throw"?c:"other"];return{commit:e,player:u.player,statement:ct(s),decision:p}}function Da(e,t){let n=new Je($e(e)),r={ready:1,throw:1,other:1};return t.map(a=>{Dy(a,n);let s=Fy(a,n,r);for(let l of a.events)n.apply(l);return Qe(a,"ready_asked")&&(r.ready=An(a)),Qe(a,"round_started","throws_shown")&&(r.throw=An(a)),a.events.some(Pn)&&(r.other=An(a)),s})}function L_(e,t){if(!t.run("terms",()=>d_(e)))return;let n=t.run("seeds",()=>M_(e))?.result;if(!t.run("order",()=>I_(e)))return;let r=t.run("entropy",()=>O_(e))?.result;n&&r&&t.run("deals",()=>P_(e,r.rounds,n));let a=Co(e.events);t.run("causes",()=>x_(e,a));let s=t.run("commands",()=>{let c=Da(e,a);return Aa(e,c),c})?.result;if(!r||!s)return;let l=e.events.filter(({type:c,data:d})=>c==="player_seated"&&!d.bot);return{commands:s,members:{...E_(e,a,r),...Ra(s,l.map(({data:c})=>c.player))},rounds:r.rounds.length,allSealed:El(r.rounds)}}var Er=e=>[...e.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu," ")].slice(0,64).join("").trim();function z_({names:e}){let t=ee(e)?e:{},n=new Map;for(let r of Object.values(t))n.set(r,(n.get(r)??0)+1);return r=>{let a=typeof r=="string"?r:"?",s=Ze(t,a);return typeof s!="string"||!Er(s)?Er(a):n.get(s)===1?Er(s):`${Er(s)} (${Er(a).slice(0,6)})`}}function qy(e,t){let[n,r]=[z_(e),new Intl.ListFormat(t)];return{of:a=>r.format(a),players:a=>r.format([...new Set(a)].map(n)),counts:a=>r.format(a.map(([s,l])=>`${n(s)} (${l})`))}}function By(e,{members:t,rounds:n,allSealed:r},a,s){let{deals:l,sealed_by:c,withheld:d}=t,{creator:u,sealed:_}=$e(e);if(!n)return[a.noDeal];if(l==="sealed")return[a.sealed,c.length>0&&a.sealedBy(s.players(c),c.length)];let p=d.length>0&&a.withheld(s.players(d.map(({player:m})=>m)));return r?[a.choice,p]:l==="server"?[a.server,p]:[_?a.unsealed:u==="matchmaker"?a.matched:a.open,p]}function N_({signers:e,key_changes:t,operator:n},r,a){let s=Object.entries(e),l=s.filter(([,{signed:m,unsigned:h}])=>m&&!h).map(([m])=>m),c=s.filter(([,m])=>m.unsigned).map(([m,h])=>[m,h.unsigned]),d=m=>n.filter(h=>h.via===m).map(({player:h})=>h),[u,_,p]=[d(null),d("operator_token"),d("server")];return[l.length&&r.signed(a.players(l)),c.length&&r.unsigned(a.counts(c)),t.length&&r.keyChanges(a.players(t.map(({player:m})=>m))),u.length&&r.operator(u.length),_.length&&r.operatorToken(a.players(_)),p.length&&r.inTheirName(a.players(p))]}function jy(e,t,n,r){let{discards:a,clock_moves:s}=t.members,l=["withheld","left","voided","timeouts"].filter(u=>a[u]),c=Object.entries(s),d=Array.isArray(e.applications)?e.applications.filter(ee):[];return[...By(e,t,n,r),l.length&&n.discards(r.of(l.map(u=>n.ways[u](a[u])))),...N_(t.members,n,r),c.length&&n.clock(r.counts(c)),d.length&&n.applications(r.players(d.map(({player:u})=>u))),e.events.at(-1)?.type!=="table_finished"&&n.unfinished,n.seesCards,n.movesNotJudged]}function Uy(e,{members:t,results:n,tables:r},a,s){let l=e.events.filter(({type:d})=>d==="account_deleted").map(({data:d})=>d.player),c=r.filter(({report:d})=>d.deals!=="sealed").length;return[a.lines,...N_(t,a,s),n.checked&&a.results(n.checked),c&&a.chosenTables(c),n.unchecked&&a.unchecked(n.unchecked),n.missing&&a.missing(n.missing),l.length&&a.deleted(s.players(l)),a.seesCards,a.bookNotJudged]}function D_(e,t,{tag:n,verdict:r},{pinned:a,receipts:s}){let l=qy(e,n);return[a?r.pinned:r.unpinned,s&&r.receipts(s),..."results"in t?Uy(e,t,r,l):jy(e,t,r,l)].filter(c=>typeof c=="string")}function Hy(e,t){let n=new Set(e.events.filter(({type:a})=>a==="result_posted").map(({data:a})=>a.table)),r=a=>ee(a)&&typeof a.table=="string"&&(n.has(a.table)||a.events?.[0]?.data?.book===e.book);return(t.tables??[]).filter(r).map(a=>({file:a,report:Cr(a,t)}))}function Cr(e,t={}){let{keys:n=[],players:r={}}=t,a=new Ia(Ju(t.lang)),s=(u,_=[])=>{let{ok:p,problems:m}=a,h=!p&&ee(e)&&"table"in e?{deals:null}:{},f={signers:{},key_changes:[],operator:[],...u,...h};return{ok:p,checks:a.checks,problems:m,...f,verdict:_}},l=a.run("format",()=>y_(e))?.result;if(!l)return s();a.run("signature",()=>m_(l,n)),a.run("hashes",()=>Xu(l.events));let c=h_(l,t.receipts??[]);c.length&&a.run("receipt",()=>f_(l,c,n));let d=l.table===void 0?p_(l,a,Hy(l,t)):L_(l,a);return d&&Object.keys(r).length&&a.run("players",()=>e_(d.commands,r)),!d||!a.ok?s(d?.members):s(d.members,D_(l,d,a.words,{pinned:n.length>0,receipts:c.length}))}var dt=e=>fe(e).slice(0,32),Wy=e=>/^[a-z0-9_-]{1,80}$/.test(e)?e:dt(e),Fa=class e{constructor(t,n){this.store=t;this.path=n}store;path;known=new Map;shelf(t){return new e(this.store,this.keyOf(t))}async get(t){return(await this.read(t))?.value}async add(t,n,{durable:r=!1}={}){let a=await this.store.add(this.keyOf(t),JSON.stringify({at:Date.now(),value:n}),r);return(r?JSON.parse(a):F_(a)??{value:n}).value}names(){return this.store.list(this.path)}async all(){let t=[];for(let n of await this.names()){let r=this.known.get(n)??await this.read(n);r&&t.push(r)}return this.known=new Map(t.map(n=>[n.name,n])),t.sort((n,r)=>n.at-r.at)}async values(){return(await this.all()).map(({value:t})=>t)}remove(t){return this.known.clear(),this.store.remove(t===void 0?this.path:this.keyOf(t))}async keptAt(t){return(await this.read(t))?.at??0}async trim(t,n=r=>this.keptAt(r)){let r=await this.names();if(r.length<=t)return;let a=[];for(let s of r)a.push([await n(s),s]);a.sort(([s],[l])=>s-l);for(let[,s]of a.slice(0,-Math.ceil(.9*t)))await this.remove(s)}keyOf(t){return`${this.path}/${Wy(t)}`}async read(t){let n=F_(await this.store.get(this.keyOf(t)));return n&&{...n,name:t}}};function F_(e){try{return e?JSON.parse(e):void 0}catch{return}}var qa=class{constructor(t,n,r){this.kind=t;this.id=n;this.shelf=r;this.copies=r.shelf("copies"),this.attempts=r.shelf("commands"),this.answers=r.shelf("answers"),this.receipts=r.shelf("receipts"),this.offers=r.shelf("offers"),this.secrets=r.shelf("secrets"),this.reveals=r.shelf("spent"),this.losses=r.shelf("losses")}kind;id;shelf;copies;attempts;answers;receipts;offers;secrets;reveals;losses;copied=new Set;queue=Promise.resolve();inTurn(t){let n=this.queue.then(t);return this.queue=n.catch(()=>{}),n}async keepCopies(t){let n=t.map(({version:s,type:l,at:c,cause:d,data:u,hash:_})=>({version:s,type:l,at:c,cause:d,data:u,hash:_})).map(s=>({copy:s,mark:dt(be(s))})).filter(({mark:s})=>!this.copied.has(s));if(!n.length)return;let[r,a]=[n.map(({mark:s})=>s),n.map(({copy:s})=>s)];await this.copies.add(dt(r.join()),a);for(let s of r)this.copied.add(s)}async allCopies(){return[...new Map((await this.copies.values()).flat().map(n=>[JSON.stringify(n),n])).values()].sort((n,r)=>n.version-r.version)}async lost(){return new Set((await this.losses.values()).flatMap(({hashes:t,requests:n})=>[...t,...n]))}async acknowledged(){return new Map((await this.answers.all()).map(({name:t,value:n})=>[t,n]))}async clear(){for(let t of[this.offers,this.secrets,this.shelf])await t.remove();this.copied.clear()}};var Xe=class extends Map{constructor(n){super();this.most=n}most;set(n,r){return this.delete(n),this.size>=this.most&&this.delete(this.keys().next().value),super.set(n,r)}};var Gy=500,Ky=2e3,Vy=200,$r=()=>$t()+$t(),Ba=class{constructor(t,n){this.player=t;this.shelf=n;this.seeks=n.shelf("seeks"),this.checked=n.shelf("checked")}player;shelf;seeks;checked;journals=new Xe(Vy);pair;async signer(){let t=await this.shelf.get("key")??await this.shelf.add("key",$r(),{durable:!0});return this.pair?.secret!==t&&(this.pair={secret:t,key:ml(t)}),{key:this.pair.key,sign:n=>hl(t,n)}}journal(t,n){let r=`${t} ${n}`,a=this.journals.get(r)??new qa(t,n,this.shelf.shelf(`${t}s`).shelf(n));return this.journals.set(r,a),a}async hasBegun(t){return!!await t.shelf.get("begun")}async begin(t){if(await this.hasBegun(t))return;await t.shelf.add("begun",!0);let n=this.shelf.shelf(`${t.kind}s`);await n.trim(Gy,async r=>{if(n.shelf(r).path===t.shelf.path)return Number.MAX_VALUE;let a=await n.shelf(r).keptAt("failed");return a?Date.now()+a:n.shelf(r).keptAt("begun")})}async drop(t,n){await this.checked.add(t.id,n),await t.clear(),await this.checked.trim(Ky),this.journals.delete(`${t.kind} ${t.id}`)}};var et=(e,t)=>`/v1/${e}s/${encodeURIComponent(t)}`,ja=class e{constructor(t,n,r,a){this.url=t;this.transmit=n;this.invite=r;this.signal=a}url;transmit;invite;signal;invited(t){return this.invite||typeof t!="string"||!/^[!-~]+$/.test(t)?this:new e(this.url,this.transmit,t,this.signal)}async get(t,n){let r=this.invite?{Invite:this.invite}:{},a=await this.transmit(new Request(this.url+t,{headers:r,signal:this.signal}),n),s=await a.json().catch(l=>{throw hr(l)});if(!a.ok)throw Tn(s);return s}};var q_=1e3,Yy=6e4;async function Cl(e,t,n){let r=[];for(;;){let a=await e.get(`${et("table",t)}/events?after=${n+r.length}&limit=${q_}`);if(r.push(...a.events),a.events.length<q_)return{events:r,table:a.table}}}async function $o({device:e,journal:t,reader:n,shown:r}){if(r.heads.delete(t.id),t.kind!=="table"||!await e.hasBegun(t))return;let[a,s]=[await t.copies.all(),await t.attempts.all()],l=await t.acknowledged(),{events:c}=await Cl(n,t.id,0),d=(w,S)=>c[w-1]?.hash!==S,_=a.flatMap(({at:w,value:S})=>S.map(E=>({...E,keptAt:w}))).filter(({version:w,hash:S})=>d(w,S)),p=_.reduce((w,{version:S})=>Math.min(w,S),c.length+1),m=s.filter(({value:w})=>d(w.version,w.head)||(l.get(w.request)??0)>=p),h=(a.at(-1)?.at??0)-Yy,f=m.filter(({at:w})=>w>=h).map(({value:w})=>w),b=[..._.filter(({keptAt:w})=>w>=h).map(({hash:w})=>w),...f.filter(({version:w,head:S})=>d(w,S)).map(({head:w})=>w)],y={hashes:b,requests:f.map(({request:w})=>w)};(b.length||f.length)&&await t.losses.add(dt(JSON.stringify(y)),y)}var Zy=4,Qy=1e3,Jy=5e3;function $l(){let e="The game has moved on since that move was asked for.";return new kn({type:"about:blank",title:"Conflict",status:409,code:"stale_decision",detail:e})}async function Ua(e,t,n,r){let[{key:a,sign:s},{version:l,head:c}]=[await e.device.signer(),r],d=`${a}.${l}.${s(Sr(e.journal.id,l,c,n))}`;return{request:t,statement:n,version:l,head:c,signature:d}}async function Mn(e,t,n){let{journal:r,shown:a}=e,{request:s,statement:l,body:c,decision:d}=t,u=t.head??a.heads.get(r.id),_=async()=>{let h=u&&u.version>=(d??0)?u:await B_(e,d);return r.attempts.add(s,await Ua(e,s,l,h))},p=await r.attempts.get(s),m=p??await _();for(let h=1;;h++)try{return await Al(e,m,{body:c},n)}catch(f){if(!(f instanceof he)||t.once||h===Zy||!((m===p||d===void 0&&r.kind==="table")&&["bad_signature","unknown_version"].includes(f.code))&&f.problem.reason!=="signature_too_old")throw f;let w=await B_(e,d);if(w.head===m.head)throw f;m=await r.attempts.add(dt(s+w.head),await Ua(e,s,l,w))}}async function Al(e,t,n,r){let{journal:a}=e,s=await r({...n,signature:t.signature}).catch(async l=>{throw Kn(l)&&await $o(e),l});await a.answers.add(t.request,s??null).catch(()=>{}),(a.kind==="book"||["sit","ready"].includes(t.statement.type))&&await Xy(e).catch(()=>{})}async function B_({journal:e,reader:t,shown:n},r){let a=et(e.kind,e.id);if(e.kind==="book")return t.get(`${a}/head`);let s=await t.get(a);if(n.heads.set(e.id,{version:s.version,head:s.head}),r!==void 0&&s.decision!==r)throw $l();return s}async function Xy({journal:e,reader:t}){let{kind:n,id:r}=e;if(n==="book")for(let d of[e.answers,e.attempts,e.receipts])await d.trim(Qy);let a={patienceMs:0,timeoutMs:Jy},{version:s,head:l,signature:c}=await t.get(`${et(n,r)}/receipt`,a);It(c.key,Tr(r,s,l),c.value)&&await e.receipts.add(l,{[n]:r,version:s,head:l,signature:c})}var Ao=1e4,Rl=e=>({terms:eo(e),creator:e.creator,players:e.seats.map(t=>t?.player)}),Ha=class{tables=new Xe(Ao);heads=new Xe(Ao);currencies=new Xe(Ao);invitations=new Xe(Ao);proposals=new Xe(Ao);lines=new Xe(Ao);note(t){if(!ee(t))return;for(let _ of[t.table,t.disputed_line,...Array.isArray(t.items)?t.items:[]])this.note(_);let{id:n,book:r,currency:a,kind:s,amounts:l,max_stake:c,needs_consent:d,needs_signatures:u}=t;typeof n=="string"&&(t.commitment&&Array.isArray(t.seats)?(this.tables.set(n,structuredClone(Rl(t))),this.noteHead(n,t)):ee(l)?((s?this.proposals:this.lines).set(`${r} ${n}`,{kind:s,amounts:{...l},currency:a}),this.currencies.set(r,a)):d!==void 0&&(this.currencies.set(n,a),"treasurer_name"in t&&this.invitations.set(n,{currency:a,max_stake:c,needs_consent:d,needs_signatures:u})))}noteHead(t,{version:n,head:r}){n>=(this.heads.get(t)?.version??0)&&this.heads.set(t,{version:n,head:r})}};var Ro=({reader:e,journal:t},n="")=>e.get(et(t.kind,t.id)+n),U_=async e=>e.shown.tables.get(e.journal.id)??Rl(await Ro(e)),H_=async e=>e.shown.currencies.get(e.journal.id)??(await Ro(e,"/head")).currency,W_=async(e,t,n)=>e.shown[t].get(`${e.journal.id} ${n}`)??Ro(e,`/${t}/${encodeURIComponent(n)}`),Pl=({from:e,to:t,amount:n})=>({[e]:n,[t]:-n});async function j_(e,t){let{amounts:n,currency:r}=await W_(e,"lines",t),a=Object.entries(n).map(([s,l])=>[s,-l]);return{amounts:Object.fromEntries(a),currency:r}}var to=e=>()=>({type:e}),Ol=(e,t)=>async({body:n},r)=>({type:e,amounts:t(n),currency:await H_(r)}),ev={"DELETE ":to("cancel"),"DELETE seats/me":to("leave"),"PUT pause":to("ask_pause"),"DELETE pause":to("withdraw_pause"),"DELETE seats/*":async({target:e,query:t},n)=>{let r=Number(e),a=t.get("player")??n.shown.tables.get(n.journal.id)?.players[r];return{type:"remove_player",seat:r,occupant:a??(await Ro(n)).seats[r]?.player}},"PUT reserved":async({body:e},t)=>{let{seats:n,reserved:r}=await Ro(t),a=(s,l)=>(s?r:e.reserved)?.[l]??null;return{type:"reserve",reserved:n.map(a)}}},tv={"DELETE ":to("close_book"),"POST invite":to("replace_invite"),"DELETE invite":to("withdraw_invite"),"PATCH ":({body:{treasurer:e,max_stake:t,needs_consent:n}})=>({type:"change_settings",treasurer:e,max_stake:t===null?0:t,needs_consent:n}),"POST members":async(e,t)=>{let n=t.shown.invitations.get(t.journal.id)??await Ro(t,"/invitation"),{currency:r,max_stake:a,needs_consent:s,needs_signatures:l=!1}=n;return{type:"join",currency:r,max_stake:a,needs_consent:s,needs_signatures:l}},"DELETE members/*":({target:e},{device:t})=>({type:"remove",member:e==="me"?t.player:e}),"POST payments":Ol("pay",Pl),"POST write-offs":Ol("write_off",Pl),"POST adjustments":Ol("adjust",e=>e.amounts),"POST payments/*/reversal":async({target:e},t)=>({type:"reverse",payment:e,...await j_(t,e)}),"POST proposals":async({body:e},t)=>{let{kind:n,line:r}=e;if(n==="reversal"&&r)return{type:"propose",kind:n,line:r,...await j_(t,r)};let a=n==="payment"?Pl(e):e.amounts;return{type:"propose",kind:n,amounts:a,currency:await H_(t)}},"POST proposals/*/approval":async({target:e},t)=>{let{kind:n,amounts:r,currency:a}=await W_(t,"proposals",e);return{type:"approve",proposal:e,kind:n,amounts:r,currency:a}},"POST proposals/*/rejection":({target:e})=>({type:"reject",proposal:e})};function G_(e,t,n){let r=e==="table"?ev:tv,a=n.map((s,l)=>l===1?"*":s);return r[`${t} ${n.join("/")}`]??r[`${t} ${a.join("/")}`]}var Ln=(e,t)=>dt(`${e} ${be(t)}`);async function Il(e,t,n,r){let a=n.sealed&&!t.entropy_hash?$r():void 0;return{entropy:t.entropy??$t(),entropy_hash:a?fe(a):t.entropy_hash,secret:a,deck:typeof t.deck=="string"?await nv(e,t.deck,r):t.deck,terms:[n]}}var Ml=(e,{entropy:t,entropy_hash:n})=>({...e,entropy:t,entropy_hash:n});async function K_(e,t,n,r){let{device:a,journal:s,reader:l}=e,[c,{terms:d}]=[Ln(n,t),await U_(e)],u=t;if(!t.bot){let f=await Il(l,t,d,d.options?.card_set);u=Ml(t,await s.offers.add(c,f,{durable:!0}))}let{entropy:_="",entropy_hash:p,bot:m}=u,h={type:"sit",...ct({player:a.player,entropy:_,entropy_hash:p,bot:m,terms:d})};await Mn(e,{request:c,statement:h,body:u},r)}var Wa=(e,t)=>t.terms.every(n=>V_(n,eo(e)));function V_(e,t){return!ee(e)||!ee(t)?Ye(e,t):Object.entries(e).every(([n,r])=>V_(r,t[n]))}var Y_=(e,t)=>e.entropy===t.entropy&&Ye(e.entropy_hash,t.entropy_hash);async function nv(e,t,n="starter"){try{return(await e.get(`/v1/decks/${encodeURIComponent(t)}`)).cards}catch(r){if(!(r instanceof he))throw r;if(r.status!==404)return}try{let{decks:r}=await e.get(`/v1/card-sets/${encodeURIComponent(n)}`);return r.find(a=>a.id===t)?.cards}catch(r){if(!(r instanceof he))throw r}}var Ll={copies:[],attempts:[],answers:new Map,receipts:[],offers:[],lost:new Set},zl=" The server said that it had lost the last moments of play, as after a failover.";async function Ar(e,t){let n={answers:await t.acknowledged(),attempts:await t.attempts.values(),copies:await t.allCopies(),receipts:await t.receipts.values(),offers:await t.offers.all(),lost:await t.lost()},r=t.kind==="table"?await e.checked.get(t.id):void 0;return r?{...Ll,checked:r}:n}function Ae(e,t,n){return{code:e,failure:!0,version:t,detail:n}}var Rr=(e,t="")=>({...e,failure:!1,detail:e.detail+t});function Z_(e,t,n){let a=[...e.receipts.map(c=>({...c,what:"a receipt that the server signed",isLost:!1})),...e.copies.map(({version:c,hash:d})=>({version:c,head:d,what:"your copy",isLost:e.lost.has(d)})),...e.attempts.map(c=>({...c,what:"what you signed",isLost:e.lost.has(c.head)})),...e.checked?[{...e.checked,what:"the export that you checked before",isLost:!1}]:[]].filter(({version:c,head:d})=>(n||c<=t.length)&&t[c-1]?.hash!==d).sort((c,d)=>c.version-d.version),s=a.find(({isLost:c})=>!c)??a[0];if(!s)return[];let l=Ae("history_changed",s.version,`The export's history is not that of ${s.what}.`);return[s.isLost?Rr(l,zl):l]}function Q_({copies:e},t){let n=e.find(r=>{let a=t[r.version-1];return a?.hash===r.hash&&!ov(r,a)});return n?[Ae("copy_differs",n.version,"You were shown something else than this event.")]:[]}function ov(e,t){let n=(r,a={})=>Object.entries(r??{}).every(([s,l])=>Ye(l,a[s]));return e.type===t.type&&e.at===t.at&&n(e.data,t.data)&&n(e.cause,t.cause)}function Ga(e,t,n){let r=n.filter(({type:a,data:s})=>a==="player_seated"&&s.player===t);return e.offers.flatMap(({name:a,value:s})=>{let l=e.lost.has(a)?void 0:e.answers.get(a);if(l&&l>n.length)return[];let c=r.find(({data:_})=>s.entropy_hash&&_.entropy_hash===s.entropy_hash),d=s.seek?r[0]:l?r.findLast(({version:_})=>_<=l):c;if(!d&&!s.seek&&!l)return[];let u=_=>[Ae("entropy_changed",d?.version??null,_)];return!d||!Y_(d.data,s)?u("Your seat does not have the entropy that you sent."):Wa(n[0]?.data??{},s)?rv(s,d,n)?[]:u("Your seat does not have the deck that you sent."):[Ae("copy_differs",1,"The table does not have the terms that you agreed to.")]})}function rv({deck:e},t,n){let r=n.slice(t.version).find(({type:s,data:l})=>["deck_opened","player_seated"].includes(s)&&l.seat===t.data.seat),a=s=>Object.fromEntries(Object.entries(s).filter(([,l])=>l));return!e||!r?.data.deck||Ye(a(e),a(r.data.deck))}var av={ask_pause:(e,t)=>t("pause_asked"),withdraw_pause:()=>!0,reserve:()=>!0,remove_player:({occupant:e},t)=>!e||t("player_left")||t("player_removed")||t("seat_opened"),cancel:(e,t)=>t("table_finished",({reason:n})=>n==="cancelled"),join:({player:e},t,n)=>n("member_joined","member_left")("member_joined",r=>r.player===e),remove:({member:e},t,n)=>n("member_joined","member_left")("member_left",r=>r.player===e),withdraw_invite:(e,t,n)=>n("invite_replaced","invite_withdrawn")("invite_withdrawn"),reject:({proposal:e},t)=>t("proposal_rejected",n=>n.proposal===e),approve:({proposal:e,player:t},n)=>["proposal_made","proposal_approved"].some(r=>n(r,a=>a.proposal===e&&a.by===t)),change_settings:({treasurer:e,max_stake:t,needs_consent:n},r,a)=>["book_opened","settings_changed"].some(s=>a("book_opened","settings_changed")(s,l=>(e??l.treasurer)===l.treasurer&&(t??l.max_stake??0)===(l.max_stake??0)&&!!(n??l.needs_consent)==!!l.needs_consent))};function J_({statement:e,version:t},n){let r=(s,l=()=>!0)=>n.some(c=>c.type===s&&l(c.data)),a=(...s)=>(l,c=()=>!0)=>{let d=n.filter(_=>s.includes(_.type)&&(!_.data.player||c(_.data))),u=d.findLastIndex(_=>_.version<=t);return d.slice(Math.max(0,u)).some(_=>_.type===l&&c(_.data))};return av[e.type]?.(e,r,a)??!1}function X_(e,t){return(e.table?Da:Oa)(e,Co(e.events)).filter(r=>r.statement&&r.player===t)}function sv({attempts:e,answers:t},n){let r=new Map;for(let{commit:s}of n){let{signature:l}=s.cause;l&&r.set(`${l.key}.${l.version}.${l.value}`,s.version)}let a=new Map;for(let s of e){let{request:l,signature:c}=s,d=a.get(l)??{first:s,commits:new Set,answer:t.get(l)},u=r.get(c);u&&d.commits.add(u),a.set(l,d)}return[...a.values()]}function ep(e,t,n,r){let a=sv(e,n),[s,l]=[new Set,[]],c=({commits:d,answer:u})=>d.size+(u===void 0?t.length:0);for(let d of a.sort((u,_)=>c(u)-c(_))){let u=[...d.commits].sort((_,p)=>p-_).find(_=>!s.has(_));u?s.add(u):(r||(d.answer??1/0)<=t.length)&&l.push(...iv(d,e,t,n))}for(let{first:d,commits:u}of a){let _=[...u].find(m=>!s.has(m)),p=`The server had you sign one \`${d.statement.type}\` again, and carried it out twice.`;_&&l.push(Ae("command_repeated",_,p))}return l.sort((d,u)=>(d.version??0)-(u.version??0))}function iv({first:e,commits:t,answer:n},r,a,s){let{statement:l,version:c,request:d}=e,u=l.type==="ready"&&l.entropy?Ae("secret_unused",c,"A secret that you sent was not used."):Ae("command_missing",c,`A \`${l.type}\` that you signed is not there.`);if(n===void 0)return t.size?[]:[Rr(u," The server never said that it had taken effect.")];let _=m=>n&&m.commit.version<=n&&n<=An(m.commit)&&Ye(m.statement,l),p=({commit:m})=>!e.signature.startsWith(`${m.cause.signature?.key}.`);return J_(e,a)||s.some(m=>_(m)&&p(m))?[]:[r.lost.has(d)?Rr(u,zl):u]}function tp(e,t){let n=new Map;for(let{commit:r}of e){let a=r.cause.signature?.key;a!==t&&!n.has(a)&&n.set(a,r.version)}return[...n].map(([r,a])=>{if(!r)return Ae("command_unsigned",a,"A command in your name has no signature.");let s=`A command in your name is signed with ${r}, which is not this device's key.`;return Rr(Ae("unknown_key",a,s)," A second device of yours would explain it.")})}var lv=100;function cv({game:e,options:t,turn_seconds:n,rated:r=!1,sealed:a=!1}){let{card_set:s,...l}=t??{},c=Ot(s,64)?t:l;return{game:e,options:c,turn_seconds:n,rated:r,sealed:a,stake:null,book:null,forfeit:null,substitutes:!1}}async function np(e,t,n,r){let{seeks:a}=e,s=a.shelf(Ln(r,n)),l={...await Il(t,n,cv(n),n.options?.card_set),seek:!0},c=await s.add("offer",l,{durable:!0});await a.trim(lv,u=>a.shelf(u).keptAt("offer"));let d=({id:u,options:_,turn_seconds:p})=>s.add("answer",{id:u,terms:{options:_,turn_seconds:p}});return{body:Ml(n,c),answered:d}}async function zn(e,t,n){for(let r of await e.seeks.names()){let a=e.seeks.shelf(r);if(await a.get("moved"))continue;let[s,l]=[await a.get("offer"),await a.get("answer")];if(!(!s||!(n.id&&n.id===l?.id||n.hash&&n.hash===s.entropy_hash))){if(await a.add("table",t.id,{durable:!0})!==t.id)return;await e.begin(t),await t.offers.add(r,{...s,terms:[...s.terms,l?.terms??{}]},{durable:!0}),await a.add("moved",!0);return}}}var dv=18e4,Nl=(e,t)=>({format:3,[e]:t,events:[]});async function Dl(e,t,n,r){let a=n.attempts.map(({request:d,...u})=>({...u,acknowledged:n.answers.has(d)})),[s,l]=[t?.player??null,(await t?.signer())?.key??null],c={player:s,key:l,findings:r,copies:n.copies,receipts:n.receipts,commands:a};return{...e,evidence:c}}async function op({kind:e,id:t,device:n,pin:r,lang:a,...s}){let l=n?.journal(e,t),c=s.reader.invited(await l?.shelf.get("invite")),d=await r.key(c),u=n&&l?await Ar(n,l):Ll,_=await _v(c,e,t,u),[p,m]=[[],null];if(typeof _=="string")p=[Ae("export_unsound",null,_)];else{let{key:b}=_.signature,y=await r.leads(d,b,c),w=Cr(_,{lang:a,keys:[b]});m=y?w:Cr(_,{lang:a,keys:[d]}),y||p.push(Ae("server_key_changed",null,`The export is signed with ${b}, and ${d} does not lead to it.`));let[S]=w.problems;w.ok?n&&p.push(...await uv(e,t,n,u,_)):p.push(Ae("export_unsound",S?.version??null,S?.detail??""))}let h=await Dl(typeof _=="string"?Nl(e,t):_,n,u,p),f=h.events?.at(-1);return n&&l&&await n.hasBegun(l)&&(p.some(b=>b.failure)?await l.shelf.add("failed",!0):f?.type==="table_finished"&&await n.drop(l,{version:f.version,head:f.hash})),{findings:p,report:m,file:h}}async function uv(e,t,n,r,a){let[{player:s},{events:l}]=[n,a],c=r,d=l.find(({type:m,data:h})=>m==="player_seated"&&h.player===s);if(d&&l[0]?.data.creator==="matchmaker"){let m=n.journal(e,t);await zn(n,m,{hash:d.data.entropy_hash}),c={...c,offers:await m.offers.all()}}let u=rp(c)>l.length,_=e==="book"||l.at(-1)?.type==="table_finished"||u,p=X_(a,s);return[...Z_(c,l,_),...Q_(c,l),...Ga(c,s,l),...ep(c,l,p,_),...tp(p,(await n.signer()).key)]}function rp({copies:e,lost:t,checked:n}){let r=e.filter(({type:a,hash:s})=>["seed_revealed","table_finished"].includes(a)&&!t.has(s));return n?.version??r.at(-1)?.version??0}async function _v(e,t,n,r){try{let a=await e.get(`${et(t,n)}/export`,{timeoutMs:dv});return ee(a)&&a[t]===n&&Array.isArray(a.events)&&ee(a.signature)?{...a,evidence:void 0}:`What the server gave is not this ${t}'s export.`}catch(a){if(!(a instanceof Jt)||a instanceof ce)throw a;let s=a instanceof he?a.status:500,l=r.attempts.some(({request:d,statement:u})=>r.answers.has(d)&&!u.player&&u.type!=="ready");if(!(s===404?l:!r.checked&&rp(r)>0)||[401,403].includes(s))throw a;return`The server gives no export: ${a.detail}`}}var pv={mediatore:4,mei:2};function Ka(e){let t=e[0]?.type==="table_created"?e[0].data:void 0,n=Array.from({length:pv[t?.game]??0}),r;for(let{type:a,data:s,version:l}of e){let c=n[s.seat];if(a==="ready_asked"){r=l;for(let d of n)d&&(d.isReady=!1)}else if(a==="player_ready"&&c)c.isReady=!0,c.pending=s.entropy_hash??(s.entropy?void 0:c.pending);else if(["player_seated","player_left","player_removed","seat_opened"].includes(a)){r=void 0;let d=a==="player_seated"?{seated:s,pending:s.entropy_hash,isReady:!1}:void 0;s.seat in n&&(n[s.seat]=d)}else["round_started","table_finished"].includes(a)&&(r=void 0)}return{created:t,seats:n,asked:r}}function Fl(e){let t=[];for(let n of e)n.version===t.length+1&&t.push(n);return t}var mv=(e,t)=>e.type===t.type&&Object.entries(e.data).every(([n,r])=>!(n in t.data)||Ye(r,t.data[n]));function ap(e,t,n){let r=e.copies.filter(({hash:m})=>!e.lost.has(m)),a=Fl(r),s=m=>[Ae("unsafe_to_reveal",n,`Your secret was not sent. ${m}`)];if(a.length<n)return s(`The server did not show event ${a.length+1}.`);for(let m of r){let h=a[m.version-1]??m;if(h.hash===m.hash&&mv(h,m))continue;let f=h.hash===m.hash?"copy_differs":"history_changed";return[Ae(f,m.version,"The server has shown this event in two ways.")]}let{created:l,seats:c,asked:d}=Ka(a.slice(0,n));if(!l?.sealed)return s("The table is not sealed.");if(!e.offers.every(({value:m})=>Wa(l,m)))return s("The table does not have the terms or the commitment that you agreed to.");let u=Ga(e,t,a).filter(m=>m.failure);if(u.length)return u;let _=m=>typeof m?.entropy=="string"&&(l.game!=="mei"||typeof m.deck_hash=="string");if(!c.every(m=>_(m?.seated)))return s("A seat is free, or its entropy or deck is not fixed.");let p=c.filter(m=>m?.seated.player===t);return p.length!==1?s("You do not have one seat at the table."):!d||p[0]?.isReady?s("No `ready` has been asked of you since the last round or change of seats."):[]}async function lp({journal:e,shown:t,reader:n}){return(await e.offers.values()).some(a=>a.entropy_hash)?!0:!!(t.tables.get(e.id)?.terms??await n.get(et("table",e.id))).sealed}async function cp(e,t,n,r){let{device:a,journal:s}=e,{table:l,copies:c}=await dp(e),{created:d,seats:u,asked:_=0}=Ka(c.slice(0,l.version)),p=n??l.decision,m=c[p-1]?.hash??"",h=await s.lost(),f=z=>!h.has(z.attempt.head)&&(z.asked===m||z.key===t&&(n??z.decision)===z.decision),b=(await s.reveals.values()).find(f);if(b)return ip(e,b,r);let y=Ln(t,{type:"ready",asked:n??null}),w=await s.attempts.get(y);if(w)return Mn(e,{request:y,...sp(w.statement),decision:p},r);if(!l.legal_moves.some(z=>z.type==="ready")||l.decision!==p)throw $l();let E=u.find(z=>z?.seated.player===a.player);d?.creator==="matchmaker"&&await zn(a,s,{hash:E?.seated.entropy_hash});let x=ap(await Ar(a,s),a.player,l.version);x.length&&await up(e,x);let I={version:l.version,head:c[l.version-1].hash},W=fe(await s.secrets.add(c[_-1].hash,$r(),{durable:!0})),K=await hv(s,E?.pending);if(K){let z=await Ua(e,fe(K),{type:"ready",entropy:K,entropy_hash:W},I),T=await s.reveals.add(fe(K),{key:t,decision:p,asked:m,attempt:z},{durable:!0});if(f(T))return ip(e,T,r)}await Mn(e,{request:y,...sp({type:"ready",entropy_hash:W}),head:I,decision:p},r)}var sp=e=>({statement:e,body:e});async function ip(e,{attempt:t,key:n,decision:r},a){await e.journal.attempts.add(t.request,t),await Al(e,t,{body:t.statement,key:n,decision:r},a)}async function hv(e,t){return[...(await e.offers.values()).map(({secret:r})=>r),...await e.secrets.values()].find(r=>r&&fe(r)===t)}async function dp(e,t=!0){let{journal:n,reader:r}=e,a=async()=>{let l=await n.lost();return Fl((await n.allCopies()).filter(({hash:c})=>!l.has(c)))},s=(await a()).length;try{let{events:l,table:c}=await Cl(r,n.id,s);return await n.keepCopies(l),{table:c,copies:await a()}}catch(l){if(!Kn(l))throw l;return t||await up(e,[Ae("history_changed",s,"The server no longer has this event.")]),await $o(e),dp(e,!1)}}async function up({device:e,journal:t,reader:n},r){await t.shelf.add("failed",!0);let a=`${et("table",t.id)}/export`,s=await n.get(a,{patienceMs:0}).catch(()=>Nl("table",t.id));throw new Xt(r,await Dl(s,e,await Ar(e,t),r))}function ql(e,t,n,r){return async(a,s)=>{let l=ct(e);if(l.type==="ready"&&Object.keys(l).length===1&&await lp(a))return cp(a,t,n,s);let d=Ln(t,l);await Mn(a,{request:d,statement:l,head:r,decision:n,once:"entropy"in l},s)}}function _p(e,t,n,r,a){let s=`${e} ${t} ${n.join("/")}`;if(s==="table POST moves"){let c=r.query.get("decision");return ql(r.body,a,c===null?void 0:Number(c))}if(s==="table POST seats")return(c,d)=>K_(c,r.body,a,d);let l=G_(e,t,n);if(l)return async(c,d)=>{let u=ct({...await l(r,c),player:c.device.player});await Mn(c,{request:Ln(a,u),statement:u},d)}}var pp="first",Va=class{constructor(t){this.shelf=t}shelf;async key(t){let n=await this.shelf.get(pp)??await this.pin(t);for(let r=new Set;!r.has(n);n=await this.shelf.get(n)??n)r.add(n);return n}async leads(t,n,r){if(n===t)return!0;let{history:a=[]}=await r.get("/v1/keys");return vl(a,t).includes(n)?(await this.shelf.add(t,n,{durable:!0}),!0):!1}forget(){return this.shelf.remove()}async pin(t){let{keys:n,history:r}=await t.get("/v1/keys");return this.shelf.add(pp,String(r?.at(-1)?.key??n.at(-1)),{durable:!0})}};var mp=1e3,Po=class{constructor(t,n){this.url=t;let r=new Fa(n,dt(t));this.pin=new Va(r.shelf("pin")),this.players=r.shelf("players")}url;shown=new Ha;pin;players;devices=new Xe(mp);owners=new Xe(mp);async ownerOf(t,n){let r=this.owners.get(t);try{r??=String((await n.get("/v1/players/me")).id)}catch(a){if(!(a instanceof he&&a.status===403))throw a;r=a}return this.owners.set(t,r),r}device(t,n=t){let r=this.devices.get(n)??new Ba(t,this.players.shelf(n));return this.devices.set(n,r),r}async forget(t){this.devices.delete(t),await this.players.remove(t)}};var fv=/^(tables|books|seeks|players\/me\/statement)\b/,gv=/\/(export|audit|bundle)$/;async function fp(e,t,n){let[r,a]=[new URL(t.url),`${e.keeper.url}/v1/`],s=t.url.startsWith(a)?(r.origin+r.pathname).slice(a.length):"";if(!fv.test(s)||gv.test(s))return n(t);let l=new Bl(e,t,n,s.split("/").map(yv));try{return await l.run()}catch(c){if(!(c instanceof he))throw c;let d={"Content-Type":"application/problem+json"};return l.replyFor(c)??new Response(JSON.stringify(c.problem),{status:c.status,headers:d})}}var Bl=class{constructor(t,n,r,a){this.witness=t;this.request=n;this.send=r;this.path=a;this.query=new URL(n.url).searchParams}witness;request;send;path;query;reply;body;refused;async run(){let{request:t,witness:n}=this;t.method!=="GET"&&!t.headers.has("Mazzo-Signature")&&await this.change()||await this.pass(t);let[[a,s,l],c]=[this.path,this.body];return c?(this.reply?.ok?a==="seeks"?await n.sawSeek(c):a==="tables"&&s&&(l==="events"||l==="moves")&&!this.query.has("seat")?await n.saw(s,c):n.keeper.shown.note(c):a==="tables"&&s&&c.code==="unknown_version"&&await n.lost(s),this.reply):this.reply}replyFor(t){return t===this.refused?this.reply:void 0}async change(){let{request:t,witness:n,query:r}=this,[a,s,...l]=this.path,c=await t.clone().text(),d=c?hp(c):{};if(!d)return!1;let u=t.method==="POST"&&t.headers.get("Idempotency-Key")||$t();if(t.method==="POST"&&t.headers.set("Idempotency-Key",u),a==="seeks")return!s&&t.method==="POST"&&this.seek(d,u);let _=a==="tables"?"table":"book",p=s&&_p(_,t.method,l,{body:d,query:r,target:l[1]??""},u);return!s||!p?!1:n.command(_,s,p,m=>this.deliver(m),d.invite).catch(m=>{if(m===this.refused&&!(m instanceof he))return!0;throw m})}async seek(t,n){let{witness:r}=this,a=await r.device();if(!a)return!1;await r.keeper.pin.key(r.reader);let s=await np(a,r.reader,t,n);return await this.pass(await this.rewritten({body:s.body})),this.reply?.ok&&this.body&&await s.answered(this.body),!0}async deliver(t){if(await this.pass(await this.rewritten(t)),this.reply?.ok)return this.body?.table?.version??this.body?.version;throw this.refused=Tn(this.body),this.refused}async rewritten({signature:t,body:n,key:r,decision:a}){let{method:s,signal:l,keepalive:c,credentials:d}=this.request,[u,_]=[new URL(this.request.url),new Headers(this.request.headers)];t&&_.set("Mazzo-Signature",t),r&&_.set("Idempotency-Key",r),a&&u.searchParams.set("decision",String(a)),n&&_.set("Content-Type","application/json");let p=n?JSON.stringify(n):await this.request.clone().text();return new Request(u,{method:s,headers:_,body:p||void 0,signal:l,keepalive:c,credentials:d})}async pass(t){this.reply=await this.send(t);let n=/^application\/(problem\+)?json/.test(this.reply.headers.get("Content-Type")??"");this.body=n?hp(await this.reply.clone().text()):void 0}};function hp(e){try{let t=JSON.parse(e);return ee(t)?t:void 0}catch{return}}function yv(e){try{return decodeURIComponent(e)}catch{return e}}var Ya=class{constructor(t,n,r,a){this.keeper=t;this.reader=n;this.token=r;this.player=a}keeper;reader;token;player;async device(){let t=this.player??(this.token&&await this.keeper.ownerOf(this.token,this.reader));return typeof t=="string"&&t?this.keeper.device(t):void 0}async command(t,n,r,a,s){let l=this.reader.invited(s),c=await this.device()??(t==="table"?await this.creator(n,l):void 0);if(!c)return!1;let d=this.context(c,t,n,l);return await d.journal.inTurn(async()=>{await this.keeper.pin.key(l),await c.begin(d.journal),t==="table"&&l.invite&&await d.journal.shelf.add("invite",l.invite),await r(d,a)}),!0}async saw(t,n){let{events:r,table:a}=n,{shown:s,pin:l}=this.keeper,c=r.at(-1);s.note(a),c&&s.noteHead(t,{version:c.version,head:c.hash});let d=c&&await this.device();if(!d)return;let u=d.journal("table",t);if(!await d.hasBegun(u)){let _=({type:m,data:h})=>m==="player_seated"&&h.player===d.player;if(!(typeof a?.you=="number"||r.some(_))||a?.status==="finished"||await d.checked.get(t))return;await l.key(this.reader),await d.begin(u)}await u.keepCopies(r)}async sawSeek({id:t,table:n}){let r=typeof n=="string"&&await this.device();r&&await zn(r,r.journal("table",n),{id:t})}async lost(t){this.keeper.shown.heads.delete(t);let n=await this.device();n&&await $o(this.context(n,"table",t,this.reader))}async check(t,n,r){return op({kind:t,id:n,device:await this.device(),reader:this.reader,pin:this.keeper.pin,lang:r})}async ownDevice(){return await this.device()??this.keeper.device((await this.reader.get("/v1/players/me")).id)}context(t,n,r,a){return{device:t,journal:t.journal(n,r),reader:a,shown:this.keeper.shown}}async creator(t,n){if(this.token)try{let r=this.keeper.shown.tables.get(t)?.creator??(await n.get(et("table",t))).creator;return this.keeper.device(r,`application-${r}`)}catch(r){if(!(r instanceof he))throw r}}};function gp(){if(typeof WebSocket<"u")return WebSocket;if(typeof global.WebSocket<"u")return global.WebSocket;if(typeof window.WebSocket<"u")return window.WebSocket;if(typeof self.WebSocket<"u")return self.WebSocket;throw new Error("`WebSocket` is not supported in this environment")}var yp=gp();var vv=8e3,bv=1e4,wv=6e4,Lt=class extends Error{};function Qa(e){if(!(e instanceof Lt))throw e}var Pr=class{waiting=[];wake=()=>{};put(t){this.waiting.push(t),this.wake()}async take(t){for(;!this.waiting.length&&!t?.aborted;)await new Promise(n=>{this.wake=n,t?.addEventListener("abort",this.wake)}),t?.removeEventListener("abort",this.wake);return t?.aborted?null:this.waiting.shift()??null}},vp=e=>`${e.table} ${e.player??""}`,Or=class{constructor(t,n){this.hello=n;try{this.connection=new yp(`${t.replace(/^http/,"ws")}/v1/socket`)}catch{throw new Lt}this.pinger=setInterval(()=>this.ping(),bv),this.connection.onopen=()=>{for(let r of this.unsent??[])this.connection.send(r);this.unsent=null},this.connection.onmessage=({data:r})=>this.hear(JSON.parse(r)),this.connection.onerror=this.connection.onclose=()=>this.close(),this.ready=this.ask({type:"hello",...n}).catch(r=>{throw this.close(),r})}hello;lost=!1;ready;connection;notices=new Pr;inboxes=new Map;unsent=[];lastId=0;quiet=!1;pinger;close(){if(!this.lost){this.lost=!0,clearInterval(this.pinger),this.connection.close();for(let t of[this.notices,...this.inboxes.values()])t.put(null)}}async ask(t,n=new Pr){if(this.lost)throw new Lt;let[r,a]=[++this.lastId,setTimeout(()=>this.close(),vv)];this.inboxes.set(r,n),this.send({...t,id:r});let s=await n.take();for(;s&&!("status"in s);)s=await n.take();if(clearTimeout(a),this.inboxes.delete(r),!s||[401,...el].includes(s.status))throw new Lt;if(s.status>=400)throw Tn(s.body);return s.body}async*follow(t,n){let[r,a]=[vp(t),new Pr];if(this.inboxes.has(r))throw new Lt;this.inboxes.set(r,a);try{await this.ask(t,a);let s=[];for(let l=await a.take(n);l&&"type"in l&&l.type==="update";)s.push(...l.body.events),(!a.waiting.length||l.body.table?.status==="finished")&&(yield{...l.body,events:s.splice(0)}),l=await a.take(n)}finally{this.inboxes.delete(r),this.lost||this.send({type:"unfollow",table:t.table,player:t.player})}}async nextNotice(t){return(await this.notices.take(t))?.body}send(t){this.unsent?this.unsent.push(JSON.stringify(t)):this.connection.send(JSON.stringify(t))}hear(t){this.quiet=!1,"status"in t?this.inboxes.get(t.id)?.put(t):("table"in t?this.inboxes.get(vp(t)):this.notices)?.put(t)}ping(){this.quiet&&this.ask({type:"ping"}).catch(()=>this.close()),this.quiet=!0}},Za=class{constructor(t,n){this.url=t;this.lang=n}url;lang;socket;users=0;pauseMs=0;notBefore=0;get msToNextAttempt(){return Math.max(0,this.notBefore-performance.now())}tryAgainAtOnce(){this.pause(0)}async acquire(t,n){if(this.users++,this.socket?.hello.token!==t&&this.socket?.close(),!this.socket||this.socket.lost){if(!n||this.msToNextAttempt)throw new Lt;this.socket=new Or(this.url,{token:t,notices:!1,lang:this.lang}),this.socket.ready.then(()=>this.pause(0),()=>this.pause(Math.min(2*this.pauseMs+1e3,wv)))}let r=this.socket;return await r.ready,r}release(){--this.users||this.socket?.close()}pause(t){this.pauseMs=t,this.notBefore=performance.now()+t}};var jl=25,bp=250,sn=class e{constructor(t,n,r={}){this.token=n;this.options=r;if(this.url=new URL(t,globalThis.location?.href).href.replace(/\/+$/,""),!/^https?:/.test(this.url))throw new TypeError(`A server's address starts with http:// or https://: ${t}`);this.raw=pu({baseUrl:this.url,fetch:a=>this.send(a)}),this.socket=new Za(this.url,r.lang),this.keeper=r.evidence&&new Po(this.url,r.evidence)}token;options;raw;url;get=this.call("get");post=this.call("post");put=this.call("put");patch=this.call("patch");delete=this.call("delete");socket;player;keeper;actingAs(t){let n=new e(this.url,this.token,this.options);return[n.player,n.socket,n.keeper]=[t,this.socket,this.keeper],n}async send(t,n={}){let r=t.headers.has("Authorization")?void 0:await this.currentToken(),{headers:a,signal:s}=t,l=this.witness(r,{invite:a.get("Invite")??void 0,signal:s},a,n),c=d=>this.transmit(d,r,n);return l?fp(l,t,c):c(t)}async checkTable(t,n={}){return(await this.requireWitness(n)).check("table",t,this.options.lang)}async checkBook(t,n={}){return(await this.requireWitness(n)).check("book",t,this.options.lang)}async deviceKey(){return(await(await(await this.requireWitness()).ownDevice()).signer()).key}async forgetEvidence(t){let n=await this.requireWitness({},!!t);await n.keeper.forget(t??(await n.ownDevice()).player)}async forgetServerKey(){await(await this.requireWitness({},!0)).keeper.pin.forget()}async*items(t){for(let n;n!==null;){let r=await t(n);yield*r.items,n=r.next}}async*follow(t,n={}){let r=!0;for await(let a of this.updates(t,n)){if(n.onConnection?.(!0),(r||a.events.length)&&(yield a),a.table?.status==="finished")return;r=!1}}async makeMove(t,n,{key:r=$t()}={}){let[a,s]=[t.decision??0,await this.currentToken()],l=0,c=async _=>{let{body:p=n,...m}=_??{};return l=await this.sendMove(t.id,s,{key:r,decision:a,...m,move:p}),l},d=t.version&&t.head?{version:t.version,head:t.head}:void 0,u=ql(n,r,a,d);return await this.witness(s)?.command("table",t.id,u,c)?l:c()}async play(t,n,{onEvents:r,signal:a}={}){for(;;){a?.throwIfAborted();let s=null;try{for await(let{events:l,table:c}of this.follow(t,{text:!!r,views:"turn",signal:a})){if(r?.(l),c?.status==="finished")return await this.checked(c,a);if(!c?.legal_moves.length||c.decision===s)continue;s=c.decision;let d=await n(c);d&&await this.insist(c,d,a)}}catch(l){if(!Kn(l))throw l}}}async*notices({signal:t}={}){for(;!t?.aborted;){try{yield*this.noticesOnASocket(t)}catch(n){Qa(n),yield*this.streamedNotices(t)}await To(1e3,t)}}async*feed({cursor:t,wait:n=jl,signal:r}={}){for(;!r?.aborted;){let a={query:{cursor:t,wait:n,limit:500}},s=await Oo(this.get("/v1/feed",{params:a,signal:r}),r);s&&(n&&!s.items.length&&await To(bp,r),t=s.next,yield s)}}async currentToken(){let{token:t}=this;return typeof t=="function"?t():typeof t=="object"?t?.token():t}async transmit(t,n,r){n&&t.headers.set("Authorization",`Bearer ${n}`),this.options.lang&&t.headers.set("Accept-Language",this.options.lang),this.player&&t.headers.set("Mazzo-Player",this.player);let a=await tl(t,{...this.options,...r});return a.status!==401||!n||typeof this.token!="object"||!this.token?a:(t.headers.set("Authorization",`Bearer ${await this.token.renewed(n)}`),tl(t,{...this.options,...r}))}witness(t,{invite:n,signal:r}={},a,s={}){if(!this.keeper)return;let[l,c]=[a?.get("Authorization"),this.player??a?.get("Mazzo-Player")??void 0],d=(u,_)=>(l&&u.headers.set("Authorization",l),c&&u.headers.set("Mazzo-Player",c),this.transmit(u,t,{...s,..._}));return new Ya(this.keeper,new ja(this.url,d,n,r),l??t,c)}async requireWitness(t={},n=!1){let r=this.witness(n?void 0:await this.currentToken(),t);if(!r)throw new TypeError("This needs a client that has the `evidence` option.");return r}async checked(t,n){for(;this.keeper;){let r=await Oo(this.checkTable(t.id,{signal:n}),n);if(n?.throwIfAborted(),r?.findings.some(({failure:a})=>a))throw new Xt(r.findings,r.file);if(r)break}return t}async sendMove(t,n,{move:r,decision:a,key:s,signature:l}){try{let u=await this.socket.acquire(n,!1),_={type:"move",table:t,move:r,decision:a,key:s,signature:l,player:this.player};return(await u.ask(_)).version}catch(u){Qa(u)}finally{this.socket.release()}let c={path:{table:t},query:{decision:a},header:{"Idempotency-Key":s}},d={"Mazzo-Signature":l};return(await this.post("/v1/tables/{table}/moves",{params:c,headers:d,body:r})).table.version}call(t){return(async(n,r)=>{let{data:a,error:s,response:l}=await this.raw.request(t,n,r).catch(c=>{throw c instanceof SyntaxError?hr(c):c});if(!l.ok)throw Tn(s);return a})}async insist(t,n,r){try{for(;!r?.aborted&&await Oo(this.makeMove(t,n),r)===void 0;);}catch(a){if(!(a instanceof kn))throw a}}async*updates(t,n){let{invite:r,text:a,views:s,signal:l}=n,[c,d]=[n.after??0,0];for(;!l?.aborted;){let u=await this.currentToken(),_=this.witness(u,{invite:r});try{let y=await this.socket.acquire(u,!0),w={type:"follow",table:t,after:c,invite:r,text:a,views:s,player:this.player};for await(let S of y.follow(w,l))await _?.saw(t,S),[c,d]=[S.events.at(-1)?.version??c,0],yield S}catch(y){_&&Kn(y)&&await Oo(_.lost(t),l),y instanceof ce||Qa(y)}finally{this.socket.release()}d=Math.min(d,Math.ceil(this.socket.msToNextAttempt/1e3)||d);let p={path:{table:t},query:{after:c,wait:d,text:a},header:r?{Invite:r}:{}},m=y=>this.send(y,{patienceMs:0}),h=()=>{this.socket.tryAgainAtOnce(),n.onConnection?.(!1)},f=await Oo(this.get("/v1/tables/{table}/events",{params:p,signal:l,fetch:m}),l,h);if(d&&f&&!f.events.length&&await To(bp,l),[c,d]=f?[f.table.version,jl]:[c,0],!f)continue;yield s!=="turn"||f.table.decision||f.table.status==="finished"?f:{...f,table:null}}}async*noticesOnASocket(t){let n=new Or(this.url,{token:await this.currentToken(),player:this.player});try{let{player:r,notices:a=!0}=await n.ready;if(!r||!a)throw new Lt;for(let s=await n.nextNotice(t);s;s=await n.nextNotice(t))yield s}finally{n.close()}}async*streamedNotices(t){let r=(await Oo(this.get("/v1/players/me/stream",{parseAs:"stream",signal:t}),t))?.pipeThrough(new TextDecoderStream).getReader();try{for(let a="";r;){let s=setTimeout(()=>r.cancel().catch(()=>{}),1e3*jl),l=await r.read().catch(()=>null);if(clearTimeout(s),!l||l.done)return;let c=(a+l.value).split(`

`);a=c.pop()??"";for(let[,d,u]of c.map(_=>_.match(/^event: (.*)\ndata: (.*)/s)??[]))u&&(yield{type:d,...JSON.parse(u)})}}finally{r?.cancel().catch(()=>{})}}};async function Oo(e,t,n){try{return await e}catch(r){if(t?.aborted)return;if(!(r instanceof ce))throw r;n?.(),await To(Math.max(1e3,r.retryAfterMs),t)}}function Ul(e,t){let n=[...t].filter(r=>r.startsWith(`${e}/`));return[...new Set(n.map(r=>r.slice(e.length+1).replace(/\/.*/,"")))]}function Hl(){let e=new Map;return{get:async t=>e.get(t),async add(t,n){return e.has(t)||e.set(t,n),e.get(t)??n},list:async t=>Ul(t,e.keys()),async remove(t){for(let n of e.keys())(n===t||n.startsWith(`${t}/`))&&e.delete(n)}}}var Wl="values",wp=e=>IDBKeyRange.bound(`${e}/`,`${e}/\uFFFF`);function Gl(e="mazzo-evidence"){let t;function n(){return new Promise((a,s)=>{let l=indexedDB.open(e,1);l.onupgradeneeded=()=>l.result.createObjectStore(Wl),l.onerror=()=>s(l.error),l.onsuccess=()=>{let c=l.result;c.onclose=c.onversionchange=()=>{c.close(),t=void 0},a(c)}})}async function r(a,s,l=!1){t??=n();let c=await t.catch(d=>{throw t=void 0,d});return new Promise((d,u)=>{let _=c.transaction(Wl,a,{durability:l?"strict":"relaxed"}),p=s(_.objectStore(Wl));_.oncomplete=()=>d(p.result),_.onabort=()=>u(_.error)})}return{get:a=>r("readonly",s=>s.get(a)),async add(a,s,l){return await r("readwrite",d=>{let u=d.get(a);return u.onsuccess=()=>u.result??d.add(s,a),u},l)??s},async list(a){return Ul(a,await r("readonly",s=>s.getAllKeys(wp(a))))},async remove(a){await r("readwrite",s=>(s.delete(a),s.delete(wp(a))))}}}function Se(e){let t=new Set;return{get:()=>e,set(n){e=n;for(let r of t)r(n)},use(){let[,n]=O(e);return G(()=>(t.add(n),n(e),()=>{t.delete(n)}),[]),e}}}var Tp=[];function oe(e,t,{personal:n=!0,storage:r="localStorage"}={}){let a=Se(t),s=null;function l(){return kp(()=>{let d=window[r].getItem(e);d!==s&&(s=d,a.set(JSON.parse(d??"null")??t))}),a.get()}function c(d){kp(()=>{d===t?window[r].removeItem(e):window[r].setItem(e,JSON.stringify(d)),s=window[r].getItem(e)}),a.set(d)}for(let d of["storage","pageshow"])addEventListener(d,l);return n&&Tp.push(()=>c(t)),l(),{get:l,set:c,use:a.use}}function Io(){for(let e of Tp)e()}function kp(e){try{e()}catch{}}var C=oe("mazzo.me",null);var zt=class{constructor(t){this.value=t}valueOf(){return this.value}},de=class extends zt{constructor(t="???"){super(t)}toString(t){return`{${this.value}}`}},De=class extends zt{constructor(t,n={}){super(t),this.opts=n}toString(t){if(t)try{return t.memoizeIntlObject(Intl.NumberFormat,this.opts).format(this.value)}catch(n){t.reportError(n)}return this.value.toString(10)}},Nt=class e extends zt{static supportsValue(t){if(typeof t=="number"||t instanceof Date)return!0;if(t instanceof zt)return e.supportsValue(t.valueOf());if("Temporal"in globalThis){let n=globalThis.Temporal;if(t instanceof n.Instant||t instanceof n.PlainDateTime||t instanceof n.PlainDate||t instanceof n.PlainMonthDay||t instanceof n.PlainTime||t instanceof n.PlainYearMonth)return!0}return!1}constructor(t,n={}){t instanceof e?(n={...t.opts,...n},t=t.value):t instanceof zt&&(t=t.valueOf()),typeof t=="object"&&"calendarId"in t&&n.calendar===void 0&&(n={...n,calendar:t.calendarId}),super(t),this.opts=n}[Symbol.toPrimitive](t){return t==="string"?this.toString():this.toNumber()}toNumber(){let t=this.value;if(typeof t=="number")return t;if(t instanceof Date)return t.getTime();if("epochMilliseconds"in t)return t.epochMilliseconds;if("toZonedDateTime"in t)return t.toZonedDateTime("UTC").epochMilliseconds;throw new TypeError("Unwrapping a non-number value as a number")}toString(t){if(t)try{return t.memoizeIntlObject(Intl.DateTimeFormat,this.opts).format(this.value)}catch(n){t.reportError(n)}return typeof this.value=="number"||this.value instanceof Date?new Date(this.value).toISOString():this.value.toString()}};var Sp=100,kv="\u2068",Tv="\u2069";function Sv(e,t,n){if(n===t||n instanceof De&&t instanceof De&&n.value===t.value)return!0;if(t instanceof De&&typeof n=="string"){let r=e.memoizeIntlObject(Intl.PluralRules,t.opts).select(t.value);if(n===r)return!0}return!1}function xp(e,t,n){return t[n]?Mo(e,t[n].value):(e.reportError(new RangeError("No default")),new de)}function Kl(e,t){let n=[],r=Object.create(null);for(let a of t)a.type==="narg"?r[a.name]=Ir(e,a.value):n.push(Ir(e,a));return{positional:n,named:r}}function Ir(e,t){switch(t.type){case"str":return t.value;case"num":return new De(t.value,{minimumFractionDigits:t.precision});case"var":return xv(e,t);case"mesg":return Ev(e,t);case"term":return Cv(e,t);case"func":return $v(e,t);case"select":return Av(e,t);default:return new de}}function xv(e,{name:t}){let n;if(e.params)if(Object.prototype.hasOwnProperty.call(e.params,t))n=e.params[t];else return new de(`$${t}`);else if(e.args&&Object.prototype.hasOwnProperty.call(e.args,t))n=e.args[t];else return e.reportError(new ReferenceError(`Unknown variable: $${t}`)),new de(`$${t}`);if(n instanceof zt)return n;switch(typeof n){case"string":return n;case"number":return new De(n);case"object":if(Nt.supportsValue(n))return new Nt(n);default:return e.reportError(new TypeError(`Variable type not supported: $${t}, ${typeof n}`)),new de(`$${t}`)}}function Ev(e,{name:t,attr:n}){let r=e.bundle._messages.get(t);if(!r)return e.reportError(new ReferenceError(`Unknown message: ${t}`)),new de(t);if(n){let a=r.attributes[n];return a?Mo(e,a):(e.reportError(new ReferenceError(`Unknown attribute: ${n}`)),new de(`${t}.${n}`))}return r.value?Mo(e,r.value):(e.reportError(new ReferenceError(`No value: ${t}`)),new de(t))}function Cv(e,{name:t,attr:n,args:r}){let a=`-${t}`,s=e.bundle._terms.get(a);if(!s)return e.reportError(new ReferenceError(`Unknown term: ${a}`)),new de(a);if(n){let c=s.attributes[n];if(c){e.params=Kl(e,r).named;let d=Mo(e,c);return e.params=null,d}return e.reportError(new ReferenceError(`Unknown attribute: ${n}`)),new de(`${a}.${n}`)}e.params=Kl(e,r).named;let l=Mo(e,s.value);return e.params=null,l}function $v(e,{name:t,args:n}){let r=e.bundle._functions[t];if(!r)return e.reportError(new ReferenceError(`Unknown function: ${t}()`)),new de(`${t}()`);if(typeof r!="function")return e.reportError(new TypeError(`Function ${t}() is not callable`)),new de(`${t}()`);try{let a=Kl(e,n);return r(a.positional,a.named)}catch(a){return e.reportError(a),new de(`${t}()`)}}function Av(e,{selector:t,variants:n,star:r}){let a=Ir(e,t);if(a instanceof de)return xp(e,n,r);for(let s of n){let l=Ir(e,s.key);if(Sv(e,a,l))return Mo(e,s.value)}return xp(e,n,r)}function Vl(e,t){if(e.dirty.has(t))return e.reportError(new RangeError("Cyclic reference")),new de;e.dirty.add(t);let n=[],r=e.bundle._useIsolating&&t.length>1;for(let a of t){if(typeof a=="string"){n.push(e.bundle._transform(a));continue}if(e.placeables++,e.placeables>Sp)throw e.dirty.delete(t),new RangeError(`Too many placeables expanded: ${e.placeables}, max allowed is ${Sp}`);r&&n.push(kv),n.push(Ir(e,a).toString(e)),r&&n.push(Tv)}return e.dirty.delete(t),n.join("")}function Mo(e,t){return typeof t=="string"?e.bundle._transform(t):Vl(e,t)}var Ja=class{constructor(t,n,r){this.dirty=new WeakSet,this.params=null,this.placeables=0,this.bundle=t,this.errors=n,this.args=r}reportError(t){if(!this.errors||!(t instanceof Error))throw t;this.errors.push(t)}memoizeIntlObject(t,n){let r=this.bundle._intls.get(t);r||(r={},this.bundle._intls.set(t,r));let a=JSON.stringify(n);return r[a]||(r[a]=new t(this.bundle.locales,n)),r[a]}};function Yl(e,t){let n=Object.create(null);for(let[r,a]of Object.entries(e))t.includes(r)&&(n[r]=a.valueOf());return n}var Ep=["unitDisplay","currencyDisplay","useGrouping","minimumIntegerDigits","minimumFractionDigits","maximumFractionDigits","minimumSignificantDigits","maximumSignificantDigits"];function Cp(e,t){let n=e[0];if(n instanceof de)return new de(`NUMBER(${n.valueOf()})`);if(n instanceof De)return new De(n.valueOf(),{...n.opts,...Yl(t,Ep)});if(n instanceof Nt)return new De(n.toNumber(),{...Yl(t,Ep)});throw new TypeError("Invalid argument to NUMBER")}var Rv=["dateStyle","timeStyle","fractionalSecondDigits","dayPeriod","hour12","weekday","era","year","month","day","hour","minute","second","timeZoneName"];function $p(e,t){let n=e[0];if(n instanceof de)return new de(`DATETIME(${n.valueOf()})`);if(n instanceof Nt||n instanceof De)return new Nt(n,Yl(t,Rv));throw new TypeError("Invalid argument to DATETIME")}var Ap=new Map;function Rp(e){let t=Array.isArray(e)?e.join(" "):e,n=Ap.get(t);return n===void 0&&(n=new Map,Ap.set(t,n)),n}var Mr=class{constructor(t,{functions:n,useIsolating:r=!0,transform:a=s=>s}={}){this._terms=new Map,this._messages=new Map,this.locales=Array.isArray(t)?t:[t],this._functions={NUMBER:Cp,DATETIME:$p,...n},this._useIsolating=r,this._transform=a,this._intls=Rp(t)}hasMessage(t){return this._messages.has(t)}getMessage(t){return this._messages.get(t)}addResource(t,{allowOverrides:n=!1}={}){let r=[];for(let a=0;a<t.body.length;a++){let s=t.body[a];if(s.id.startsWith("-")){if(n===!1&&this._terms.has(s.id)){r.push(new Error(`Attempt to override an existing term: "${s.id}"`));continue}this._terms.set(s.id,s)}else{if(n===!1&&this._messages.has(s.id)){r.push(new Error(`Attempt to override an existing message: "${s.id}"`));continue}this._messages.set(s.id,s)}}return r}formatPattern(t,n=null,r=null){if(typeof t=="string")return this._transform(t);let a=new Ja(this,r,n);try{return Vl(a,t).toString(a)}catch(s){if(a.errors&&s instanceof Error)return a.errors.push(s),new de().toString(a);throw s}}};var Zl=/^(-?[a-zA-Z][\w-]*) *= */gm,Pp=/\.([a-zA-Z][\w-]*) *= */y,Pv=/\*?\[/y,Ql=/(-?[0-9]+(?:\.([0-9]+))?)/y,Ov=/([a-zA-Z][\w-]*)/y,Op=/([$-])?([a-zA-Z][\w-]*)(?:\.([a-zA-Z][\w-]*))?/y,Iv=/^[A-Z][A-Z0-9_-]*$/,Xa=/([^{}\n\r]+)/y,Mv=/([^\\"\n\r]*)/y,Ip=/\\([\\"])/y,Mp=/\\u([a-fA-F0-9]{4})|\\U([a-fA-F0-9]{6})/y,Lv=/^\n+/,Lp=/ +$/,zv=/ *\r?\n/g,Nv=/( *)$/,Dv=/{\s*/y,zp=/\s*}/y,Fv=/\[\s*/y,qv=/\s*] */y,Bv=/\s*\(\s*/y,jv=/\s*->\s*/y,Uv=/\s*:\s*/y,Hv=/\s*,?\s*/y,Wv=/\s+/y,Lr=class{constructor(t){this.body=[],Zl.lastIndex=0;let n=0;for(;;){let T=Zl.exec(t);if(T===null)break;n=Zl.lastIndex;try{this.body.push(d(T[1]))}catch(R){if(R instanceof SyntaxError)continue;throw R}}function r(T){return T.lastIndex=n,T.test(t)}function a(T,R){if(t[n]===T)return n++,!0;if(R)throw new R(`Expected ${T}`);return!1}function s(T,R){if(r(T))return n=T.lastIndex,!0;if(R)throw new R(`Expected ${T.toString()}`);return!1}function l(T){T.lastIndex=n;let R=T.exec(t);if(R===null)throw new SyntaxError(`Expected ${T.toString()}`);return n=T.lastIndex,R}function c(T){return l(T)[1]}function d(T){let R=_(),H=u();if(R===null&&Object.keys(H).length===0)throw new SyntaxError("Expected message value or attributes");return{id:T,value:R,attributes:H}}function u(){let T=Object.create(null);for(;r(Pp);){let R=c(Pp),H=_();if(H===null)throw new SyntaxError("Expected attribute value");T[R]=H}return T}function _(){let T;if(r(Xa)&&(T=c(Xa)),t[n]==="{"||t[n]==="}")return p(T?[T]:[],1/0);let R=W();return R?T?p([T,R],R.length):(R.value=K(R.value,Lv),p([R],R.length)):T?K(T,Lp):null}function p(T=[],R){for(;;){if(r(Xa)){T.push(c(Xa));continue}if(t[n]==="{"){T.push(m());continue}if(t[n]==="}")throw new SyntaxError("Unbalanced closing brace");let le=W();if(le){T.push(le),R=Math.min(R,le.length);continue}break}let H=T.length-1,re=T[H];typeof re=="string"&&(T[H]=K(re,Lp));let F=[];for(let le of T)le instanceof es&&(le=le.value.slice(0,le.value.length-R)),le&&F.push(le);return F}function m(){s(Dv,SyntaxError);let T=h();if(s(zp))return T;if(s(jv)){let R=y();return s(zp,SyntaxError),{type:"select",selector:T,...R}}throw new SyntaxError("Unclosed placeable")}function h(){if(t[n]==="{")return m();if(r(Op)){let[,T,R,H=null]=l(Op);if(T==="$")return{type:"var",name:R};if(s(Bv)){let re=f();if(T==="-")return{type:"term",name:R,attr:H,args:re};if(Iv.test(R))return{type:"func",name:R,args:re};throw new SyntaxError("Function names must be all upper-case")}return T==="-"?{type:"term",name:R,attr:H,args:[]}:{type:"mesg",name:R,attr:H}}return S()}function f(){let T=[];for(;;){switch(t[n]){case")":return n++,T;case void 0:throw new SyntaxError("Unclosed argument list")}T.push(b()),s(Hv)}}function b(){let T=h();return T.type!=="mesg"?T:s(Uv)?{type:"narg",name:T.name,value:S()}:T}function y(){let T=[],R=0,H;for(;r(Pv);){a("*")&&(H=R);let re=w(),F=_();if(F===null)throw new SyntaxError("Expected variant value");T[R++]={key:re,value:F}}if(R===0)return null;if(H===void 0)throw new SyntaxError("Expected default variant");return{variants:T,star:H}}function w(){s(Fv,SyntaxError);let T;return r(Ql)?T=E():T={type:"str",value:c(Ov)},s(qv,SyntaxError),T}function S(){if(r(Ql))return E();if(t[n]==='"')return x();throw new SyntaxError("Invalid expression")}function E(){let[,T,R=""]=l(Ql),H=R.length;return{type:"num",value:parseFloat(T),precision:H}}function x(){a('"',SyntaxError);let T="";for(;;){if(T+=c(Mv),t[n]==="\\"){T+=I();continue}if(a('"'))return{type:"str",value:T};throw new SyntaxError("Unclosed string literal")}}function I(){if(r(Ip))return c(Ip);if(r(Mp)){let[,T,R]=l(Mp),H=parseInt(T||R,16);return H<=55295||57344<=H?String.fromCodePoint(H):"\uFFFD"}throw new SyntaxError("Unknown escape sequence")}function W(){let T=n;switch(s(Wv),t[n]){case".":case"[":case"*":case"}":case void 0:return!1;case"{":return z(t.slice(T,n))}return t[n-1]===" "?z(t.slice(T,n)):!1}function K(T,R){return T.replace(R,"")}function z(T){let R=T.replace(zv,`
`),H=Nv.exec(T)[1].length;return new es(R,H)}}},es=class{constructor(t,n){this.value=t,this.length=n}};var ts={en:`## Every page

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
refused_table_hidden = { hidden_so_no_invites }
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
refused_bad_signature = The server did not accept this browser's signature, so nothing was done. Something may have changed meanwhile. Look at it again, and try once more.
refused_signature_required = That needs a signature, and this browser sent none. Reload the page, and try again.
refused_wrong_entropy = The server refused this browser's secret, though it is the one that your seat promised. The server has now seen it, so it cannot seal a deal. It is safest to leave this table.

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
two_card_games_against_friends = Two card games, against friends or house bots. After a game, check what its record proves.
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
finished = Finished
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
seal_the_deals = Sealed: the server cannot choose the deals. A table for stakes always is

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
rated_games_are_sealed = A rated game is sealed, so the server cannot choose its deals.
be_ready_when_matched = Once a game is found, you have 30 seconds to press Ready.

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
term_sealed = sealed
about_a_sealed_table =
    This table is sealed: your browser adds a secret to every shuffle, so the server and the other players cannot choose the deal.{ $game ->
        [mei] { "" }
       *[mediatore] { " " }Nobody cuts.
    } The server still sees all the cards.
table_needs_signatures = Every move here must be signed. This browser signs by itself, but a client that does not sign cannot take part.
a_game_is_found = A game is found: press Ready
ready_warning_when_matched = Everybody has 30 seconds, or the game counts for nobody.
leaving_before_a_matched_game = Nothing has been dealt, so the game ends and counts for nobody.
this_game_counts_for_nobody = This game counts for nobody
somebody_was_not_there = Somebody did not press Ready in time, so nothing was dealt and no rating changes.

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
issued_by_the_operator = Issued by the operator
token_is_from_the_operator = The operator issued this token, or the one that it was made from. What it does at a table or in a book is marked so.
this_devices_key = This device's key
about_the_devices_key = This browser signs what you do at tables and in books, so the server cannot act in your name unnoticed. Each device has its own key, until you sign out. What you see here is public, and safe to share.
public_key = Public key
how_to_use_the_devices_key = To check that this key signed all that an export has in your name, run { $command } on it.
the_evidence_is_erased =
    This browser's signing key, secrets and receipts are erased.{ $failed ->
        [yes] { " " }So is the file of a failed check: download it first.
       *[no] { "" }
    }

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

how_to_verify_a_book = For a check of your own, run { $command } on the bundle, which has the book and all its tables. A receipt lets you show later that nothing up to today was changed.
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
need_signatures = Need a signature on everything that a member does
about_needing_signatures = Then every payment, approval and move shows whose key made it. This browser signs by itself, but clients that do not sign cannot take part. This choice can never be changed.
book_needs_signatures = Everything that a member does in this book and at its tables must be signed, and that never changes. This browser signs by itself, but clients that do not sign cannot take part.
book_needs_no_signatures = This book does not need signatures, and that never changes. This browser signs anyway.
the_book_agrees_with_this_browser = The book's record is whole, and agrees with all that this browser signed and kept. Nothing in your name is unsigned.
when_a_key_changed = When a member's key changed
about_key_changes = Another device or a new sign-in gives a new key, and so would a forgery. Ask the member whether the key is theirs.
began_to_use_a_key = A new key first signed for { $name } on { $time }.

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

how_to_verify_a_table = This page comes from the server too. For a check of your own, keep the export, and run { $command } on it or drop it on the verifier, a page that needs no server.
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
checked_by_this_browser = Checked by this browser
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
what_is_proved = What is proved
the_server_finds_the_moves_legal = By the server's own audit, every move was legal and the scores follow from the moves.
the_servers_audit_failed = The server's own audit finds a fault in this table, so nothing is proved.
the_server_gives_no_record = The server gives no record of this table.
download_the_verifier = Download the verifier

## Evidence

storage_is_unavailable = This browser's storage is blocked or full. You can play and sign, but a reload loses your key, secrets and receipts. The next round is then not sealed, and a changed record may go unnoticed.
storage_has_failed = This browser's storage has just failed. Try again, and it goes on without it.
this_browser_checked_the_record = This browser checked the record.
the_record_was_not_checked = The record has not been checked.
the_deals_were_sealed = The deals were sealed.
the_deals_were_not_sealed = The server could have chosen the deals.
a_record_failed_its_check =
    { $kind ->
        [book] A book's record failed this browser's check.
       *[table] A game's record failed this browser's check.
    }
secret_was_kept_back = This browser did not reveal your secret, so you are not ready.
after_a_secret_is_kept_back = With your secret, the server could have chosen the deal. Nothing was sent. You can leave the table, or its clock will count you as absent.
what_was_found =
    { $code ->
        [server_key_changed] It is signed with a new server key, and the key that this browser knows has not vouched for it.
        [history_changed] The history is not the one that the server showed this browser before.
        [copy_differs] You were shown something other than what the record says.
        [entropy_changed] Your seat does not have the deck, or the share in the shuffle, that this browser sent.
        [secret_unused] The server took your secret, and left it out of the shuffle.
        [command_missing] Something that you did, and that the server accepted, is missing.
        [command_repeated] Something that you did once is recorded twice.
        [command_unsigned] Something in your name has no signature. Either you used a client that does not sign, such as an older version of this page, or the server sent it: on a suspension, or as a forgery.
        [unsafe_to_reveal] The server asked for it without showing that the seats, and the terms that you agreed to, are fixed.
       *[export_unsound] The record is missing or has been altered: its hashes, signatures or shuffles do not hold.
    }
what_was_remarked =
    { $code ->
        [secret_unused] A secret that you sent was not used. The server had refused it, not answered, or lost it in an outage.
        [command_missing] Something that you sent is not recorded. The server had refused it, not answered, or lost it in an outage.
       *[history_changed] The server said that it had lost a few moments of play, and the record differs there from what you saw.
    }
see_event = See event { $version }.
about_the_evidence_file = One file has the record and what this browser kept, with no private key. Hand it to anybody, who can check it with { $command }.
download_the_evidence = Download the evidence
the_evidence_file_is_gone = This browser could not keep the file. Open the table or the book again, to check it anew.
go_to_the_table_or_book =
    { $kind ->
        [book] Go to the book
       *[table] Go to the table
    }
see_the_warning_above = This browser's check failed. The warning at the top of the page says why.
dismiss_the_warning = Dismiss the warning
dismiss_this_warning = Dismiss this warning?
about_dismissing_a_failure =
    { $kind ->
        [book] The book's audit still has it and its file, until you sign out.
       *[table] The table's page still has it and its file, until you sign out.
    }
trust_the_new_key = Trust the new key
trust_the_servers_new_key = Trust the server's new key?
about_trusting_a_new_key = Do so only if whoever runs the server has told you that its key was lost or replaced. Download the evidence first.
the_new_key_is_trusted = From now on this browser trusts the new key.
signed_with_unknown_keys =
    { $count ->
        [one] A key that this browser does not know signed in your name.
       *[other] { $count } keys that this browser does not know signed in your name.
    } Another device of yours explains that, and so does an earlier sign-in here. Account shows each device its own key, to compare.
ready_will_not_seal =
    { $why ->
        [none] Your seat has promised no secret, so you do not seal this round. You will seal the next.
        [spent] Your seat's secret was sent before and cannot be used again, so this round will not be sealed.
       *[elsewhere] This browser lacks your seat's secret. Press Ready on the device that you used before, or this round will not be sealed.
    }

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
       *[other] { finished }
    }
hidden = Hidden
this_table_is_hidden = Whoever runs this server has hidden this table from outsiders.
hidden_so_no_invites = Whoever runs this server has hidden this table, so nobody else can be invited.
taken_out_of_the_ratings = The operator has taken this game out of the ratings, and what it changed is given back.
games_taken_out_of_a_rating =
    The operator has taken { $count ->
        [one] one game
       *[other] { $count } games
    } out of the ratings. The chart shows each giving back as a step.

## The operator's console

operators_console = Operator's console
operators_token = Operator's token
about_the_operators_token = This is for whoever runs the server. The token is the setting MAZZO_OPERATOR_TOKEN. This browser does not store it, so a reload or another tab asks again.
not_the_operators_token = That is not this server's operator's token.
open_the_console = Open the console
lock_the_console = Lock
health = Health
players = Players
reports = Reports
applications = Applications
failures = Failures
log = Log
status = Status
reason = Reason
reason_if_any = Reason (optional)
players_read_the_reason = The players whom this touches can read the reason. It is logged for good, so put no names in it.
that_is_done = Done.
no_acts = The operator has done nothing here yet.
the_store_is_down = The store takes no writes. Nobody can play until it does.
the_store_is_nearly_full = The store is nearly full. New tables, uploads and registrations are refused. Purge under Storage, or raise the memory limit.
the_archive_is_down = The archive of finished tables cannot be used.
the_archive_lacks_tables =
    The archive lacks { $count ->
        [one] one finished table
       *[other] { $count } finished tables
    }.
this_server = This server
memory = Memory
the_store = Store
the_archive = Archive
up_or_down =
    { $up ->
        [yes] Working
        [no] Not working
       *[none] Not used yet
    }
who_can_read = Who can see the games
members_only = Members only
no_memory_limit = The store has no memory limit, so Mazzo cannot tell when it is nearly full.
work_that_waits = Work that waits
open_reports = Open reports
failed_jobs = Failed jobs
failed_audits = Failed audits
oldest_waiting_job = Age of the oldest job
lag_of_the_log = Delay of feeds and audits
name_or_id = Name or id
only_under_suspension = Only the suspended
only_from_one_address = These registered from one address in the last day.
show_everybody = Show everybody
nobody_fits = No player fits.
under_suspension = suspended
name_locked = name locked
of_an_application = through an application
registered_on_time = Registered on { $time }.
others_from_this_address = All who registered from the same address
suspend = Suspend
about_suspending = They can no longer play or make anything. A round in play ends as if they had left, and their debts stand. You can lift it later.
lift_the_suspension = Lift the suspension
about_lifting = They can play again. The seats that they lost are not given back.
erase_the_name = Erase the name
about_erasing_a_name = The name is gone for good, in past games too. They can choose another. To stop that, lock the name.
lock_the_name = Lock the name
about_locking_a_name = The name is erased for good, and they cannot choose another until you unlock it.
unlock_the_name = Unlock the name
about_unlocking_a_name = They can choose a name again.
purge = Purge
about_purging = This deletes for good their tables, books, card sets, decks, webhooks and reports, but for those that somebody else's game or book depends on. The account stays.
purged = Purged. Tables: { $tables }. Books: { $books }. Card sets: { $sets }. Decks: { $decks }.
end_the_token = End the token
end_all_tokens = End all tokens
about_ending_all_tokens = This also ends their codes and grants, and removes their passkeys. They have no way back in until you issue a token.
issue_a_token = Issue a token
about_issuing_a_token = This is for a player who is locked out. It ends all their tokens, codes and grants, and removes their passkeys. Whoever has the new token has the account.
how_to_use_an_issued_token = Give it to the player alone. They type it under \u201C{ recovery_code_or_token }\u201D to sign in.
report_open = Open
report_resolved = Resolved
report_dismissed = Dismissed
no_reports = No reports.
reported_by = Reported by { $name }
erased_with_its_account = (The text was erased with an account.)
resolve = Resolve
about_resolving = This says that you have dealt with the report, and does nothing to the player. Whoever sent it can read your reason.
dismiss_the_report = Dismiss
about_dismissing_a_report = This says that the report needs no action. Whoever sent it can read your reason.
reopen = Reopen
about_reopening = The report goes back into the queue. Whoever sent it can read your reason.
table_with_tag = Table { $tag }
no_table_fits = No table fits.
created_it = created it
has_an_invitation = invited
latest_moves = Latest events, newest first
entropy_given = Public text given for the shuffle: \u201C{ $text }\u201D
table_is_gone = There is no such table. It may have been purged.
close_the_table = Close the table
about_closing_a_table = The table ends for good. A round in play is voided with no stakes, and earlier rounds stand. It counts in no rating.
void_the_round = Void the round
about_voiding = The round in play is called off, with no stakes. If the table has more rounds to play, it deals again. Whoever can see the table can read your reason.
hide_the_table = Hide the table
about_hiding = Only its players and the members of its book can then find or read it, and its invite link stops working. You can show it again.
show_the_table = Show the table
about_showing = Whoever could see it before can see it again.
take_out_of_the_ratings = Take out of the ratings
about_taking_out = Each player's rating gets back what this table changed. This cannot be undone.
erase_the_tables_name = Erase the table's name
about_erasing_a_tables_name = The name is gone for good, from its rematches too.
book_with_tag = Book { $tag }
treasurer_is_name = Treasurer: { $name }
book_has_no_members = This book has no members.
about_handing_over = They then run the book. Whoever ran it stays a member, and no balance changes.
invite_somebody = Invite somebody
about_inviting = You get a link that lets one person register, within 30 days.
whom_it_is_for = Whom it is for (optional)
a_link_for_this_machine_only = This link works only on the server's own machine. Set the server's public address, or open the console at the address that players use.
no_invitations = No invitations.
invitation_used_by = Used by { $name }
state_of_an_invitation =
    { $status ->
        [open] Not used yet. It works until { $time }.
        [expired] Expired on { $time }.
       *[used] Used.
    }
about_withdrawing = Its link stops working.
add_an_application = Add an application
about_applications = An application, such as a chat bot, gets a key with which it makes players and acts for them.
no_applications = No applications.
its_key = Its key
about_a_key = Whoever has this key can act for all the application's players.
replace_the_key = Replace the key
about_replacing_a_key = The old key ends at once, so the application stops until it is given the new one.
about_suspending_an_application = Its key and its players' tokens are refused, while their clocks keep running. Its grants and links end for good.
about_resuming_an_application = Its key and its players' tokens work again.
set_the_redirects = Set the redirects
about_redirects = Players who sign in to the application with Mazzo can be sent back only to these addresses.
one_address_a_line = Addresses, one on each line
nothing_has_failed = None.
attempts_until_time = Attempts: { $count }. The last was on { $time }.
run_it_again = Run it again
about_retrying = It runs again now, and leaves the list if it succeeds.
it_runs_again = It runs again now.
dismiss_the_job = Dismiss the job
about_dismissing_a_job = It is never tried again, and its work stays undone.
dismiss_the_audit = Dismiss the audit
about_dismissing_an_audit = It leaves the list. The table is not changed, and anyone who audits it still finds the problem.
about_the_storage_list = Largest first. Select accounts to suspend and purge them together.
nothing_is_stored = Nobody has stored anything yet.
an_application = application
parts_of_storage = Tables { $tables } \xB7 books { $books } \xB7 card sets { $sets } \xB7 today { $today }
select_name = Select { $name }
select_all_from_address = Select all from address { $address }
select_none = Select none
count_selected = { $count } selected
suspend_and_purge = Suspend and purge
about_suspending_and_purging =
    This suspends { $count ->
        [one] this account, and deletes for good all that it made
       *[other] these { $count } accounts, and deletes for good all that they made
    } and nobody else depends on. Check the names, since friends and a club can share an address:
suspending_done_of_count = Suspending: { $done } of { $count }. Keep this tab open.
purging_done_of_count = Purging: { $done } of { $count }. Keep this tab open.
stopped_at_name = It stopped at { $name }, and can be run again. { $why }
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
refused_table_hidden = { hidden_so_no_invites }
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
refused_bad_signature = Il server non ha accettato la firma di questo browser, quindi non \xE8 stato fatto nulla. Forse nel frattempo \xE8 cambiato qualcosa. Ricontrolla e riprova.
refused_signature_required = Serve una firma, e questo browser non l\u2019ha inviata. Ricarica la pagina e riprova.
refused_wrong_entropy = Il server ha rifiutato il segreto di questo browser, anche se \xE8 quello promesso dal tuo posto. Ormai il server lo ha visto, quindi non pu\xF2 pi\xF9 sigillare le carte. La cosa pi\xF9 sicura \xE8 lasciare il tavolo.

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
two_card_games_against_friends = Due giochi di carte, con gli amici o contro i bot della casa. A fine partita puoi controllare che cosa dimostra la sua registrazione.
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
finished = Concluso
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
seal_the_deals = Sigillato: il server non pu\xF2 scegliere le carte. Un tavolo con posta lo \xE8 sempre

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
rated_games_are_sealed = Una partita classificata \xE8 sigillata, quindi il server non pu\xF2 sceglierne le carte.
be_ready_when_matched = Trovata la partita, hai 30 secondi per premere \xABCi sono\xBB.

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
term_sealed = sigillata
about_a_sealed_table =
    Questo tavolo \xE8 sigillato: il tuo browser aggiunge un segreto a ogni mescolata, quindi n\xE9 il server n\xE9 gli altri possono scegliere le carte.{ $game ->
        [mei] { "" }
       *[mediatore] { " " }Nessuno taglia il mazzo.
    } Il server vede comunque tutte le carte.
table_needs_signatures = Qui ogni mossa deve essere firmata. Questo browser firma da s\xE9, ma un programma che non firma non pu\xF2 partecipare.
a_game_is_found = Partita trovata: premi \xABCi sono\xBB
ready_warning_when_matched = Ognuno ha 30 secondi, o la partita non conta per nessuno.
leaving_before_a_matched_game = Le carte non sono ancora state date, quindi la partita finisce e non conta per nessuno.
this_game_counts_for_nobody = Questa partita non conta per nessuno
somebody_was_not_there = Qualcuno non ha premuto \xABCi sono\xBB in tempo, quindi le carte non sono state date e nessun rating cambia.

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
issued_by_the_operator = Emesso da chi gestisce il server
token_is_from_the_operator = Chi gestisce il server ha emesso questo token, o quello da cui deriva. Ci\xF2 che fa a un tavolo o in un registro ne porta il segno.
this_devices_key = La chiave di questo dispositivo
about_the_devices_key = Questo browser firma ci\xF2 che fai ai tavoli e nei registri, cos\xEC il server non pu\xF2 agire a tuo nome di nascosto. Ogni dispositivo ha la sua chiave, finch\xE9 non esci. Quella che vedi qui \xE8 pubblica, e puoi condividerla.
public_key = Chiave pubblica
how_to_use_the_devices_key = Per controllare che questa chiave abbia firmato tutto ci\xF2 che un\u2019esportazione contiene a tuo nome, esegui { $command } sul file.
the_evidence_is_erased =
    La chiave di firma, i segreti e le ricevute di questo browser vengono cancellati.{ $failed ->
        [yes] { " " }Vale anche per il file di un controllo fallito: prima scaricalo.
       *[no] { "" }
    }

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

how_to_verify_a_book = Per un controllo tutto tuo, esegui { $command } sul pacchetto, che contiene il registro e tutti i suoi tavoli. Una ricevuta ti permette di dimostrare in futuro che fino a oggi nulla \xE8 stato cambiato.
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
need_signatures = Richiedi una firma per tutto ci\xF2 che fa un membro
about_needing_signatures = Cos\xEC ogni pagamento, approvazione e mossa mostra da quale chiave viene. Questo browser firma da s\xE9, ma i programmi che non firmano non possono partecipare. Questa scelta non si potr\xE0 mai cambiare.
book_needs_signatures = Tutto ci\xF2 che un membro fa in questo registro e ai suoi tavoli deve essere firmato, e sar\xE0 sempre cos\xEC. Questo browser firma da s\xE9, ma i programmi che non firmano non possono partecipare.
book_needs_no_signatures = Questo registro non richiede firme, e sar\xE0 sempre cos\xEC. Questo browser firma comunque.
the_book_agrees_with_this_browser = La registrazione \xE8 integra, e concorda con tutto ci\xF2 che questo browser ha firmato e conservato. Nulla a tuo nome \xE8 senza firma.
when_a_key_changed = Quando \xE8 cambiata la chiave di un membro
about_key_changes = Un altro dispositivo o un nuovo accesso danno una chiave nuova, ma anche una falsificazione. Chiedi al membro se la chiave \xE8 sua.
began_to_use_a_key = Prima firma di una nuova chiave per { $name }: { $time }.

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

how_to_verify_a_table = Anche questa pagina viene dal server. Per un controllo tutto tuo, conserva l\u2019esportazione ed esegui { $command } sul file, oppure trascinalo sul verificatore, una pagina che funziona senza server.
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
checked_by_this_browser = Controlli di questo browser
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
what_is_proved = Che cosa \xE8 dimostrato
the_server_finds_the_moves_legal = Secondo la verifica del server, ogni mossa era lecita e i punteggi seguono dalle mosse.
the_servers_audit_failed = La verifica del server trova un errore in questo tavolo, quindi nulla \xE8 dimostrato.
the_server_gives_no_record = Il server non fornisce la registrazione di questo tavolo.
download_the_verifier = Scarica il verificatore

## Evidence

storage_is_unavailable = La memoria di questo browser \xE8 bloccata o piena. Puoi giocare e firmare, ma ricaricando la pagina perdi chiave, segreti e ricevute. Il giro successivo non sar\xE0 sigillato, e una registrazione alterata potrebbe passare inosservata.
storage_has_failed = La memoria di questo browser ha appena smesso di funzionare. Riprova, e andr\xE0 avanti senza.
this_browser_checked_the_record = Questo browser ha controllato la registrazione.
the_record_was_not_checked = La registrazione non \xE8 stata controllata.
the_deals_were_sealed = Le carte erano sigillate.
the_deals_were_not_sealed = Il server avrebbe potuto scegliere le carte.
a_record_failed_its_check =
    { $kind ->
        [book] Un registro non ha superato il controllo di questo browser.
       *[table] La registrazione di una partita non ha superato il controllo di questo browser.
    }
secret_was_kept_back = Questo browser non ha rivelato il tuo segreto, quindi non ha detto \xABCi sono\xBB.
after_a_secret_is_kept_back = Con il tuo segreto il server avrebbe potuto scegliere le carte. Non \xE8 stato inviato nulla. Puoi lasciare il tavolo, altrimenti per l\u2019orologio risulterai assente.
what_was_found =
    { $code ->
        [server_key_changed] \xC8 firmata con una nuova chiave del server, non garantita da quella che questo browser conosce.
        [history_changed] La storia non \xE8 quella che il server aveva mostrato a questo browser.
        [copy_differs] Ti \xE8 stato mostrato qualcosa di diverso da ci\xF2 che \xE8 registrato.
        [entropy_changed] Il tuo posto non ha il mazzo, o il contributo alla mescolata, che questo browser ha inviato.
        [secret_unused] Il server ha preso il tuo segreto, e lo ha escluso dalla mescolata.
        [command_missing] Manca qualcosa che hai fatto, e che il server aveva accettato.
        [command_repeated] Qualcosa che hai fatto una volta \xE8 registrato due volte.
        [command_unsigned] Qualcosa a tuo nome non ha firma. O hai usato un programma che non firma, come una vecchia versione di questa pagina, o lo ha inviato il server: per una sospensione, oppure come falso.
        [unsafe_to_reveal] Il server lo ha chiesto senza mostrare che i posti, e le condizioni che hai accettato, sono fissati.
       *[export_unsound] La registrazione manca o \xE8 stata alterata: hash, firme o mescolate non tornano.
    }
what_was_remarked =
    { $code ->
        [secret_unused] Un segreto che hai inviato non \xE8 stato usato. Il server lo aveva rifiutato, non aveva risposto, o lo ha perso in un guasto.
        [command_missing] Qualcosa che hai inviato non \xE8 registrato. Il server lo aveva rifiutato, non aveva risposto, o lo ha perso in un guasto.
       *[history_changed] Il server ha detto di aver perso qualche istante di gioco, e l\xEC la registrazione \xE8 diversa da ci\xF2 che hai visto.
    }
see_event = Vedi l\u2019evento { $version }.
about_the_evidence_file = Un solo file contiene la registrazione e ci\xF2 che questo browser ha conservato, senza chiavi private. Puoi darlo a chiunque, che lo controller\xE0 con { $command }.
download_the_evidence = Scarica le prove
the_evidence_file_is_gone = Questo browser non ha potuto conservare il file. Riapri il tavolo o il registro per ripetere il controllo.
go_to_the_table_or_book =
    { $kind ->
        [book] Vai al registro
       *[table] Vai al tavolo
    }
see_the_warning_above = Il controllo di questo browser \xE8 fallito. L\u2019avviso in cima alla pagina spiega perch\xE9.
dismiss_the_warning = Chiudi l\u2019avviso
dismiss_this_warning = Chiudere questo avviso?
about_dismissing_a_failure =
    { $kind ->
        [book] Resta con il suo file nella verifica del registro, finch\xE9 non esci.
       *[table] Resta con il suo file nella pagina del tavolo, finch\xE9 non esci.
    }
trust_the_new_key = Accetta la nuova chiave
trust_the_servers_new_key = Accettare la nuova chiave del server?
about_trusting_a_new_key = Fallo solo se chi gestisce il server ti ha detto che la chiave \xE8 stata persa o sostituita. Prima scarica le prove.
the_new_key_is_trusted = D\u2019ora in poi questo browser si fida della nuova chiave.
signed_with_unknown_keys =
    { $count ->
        [one] Una chiave che questo browser non conosce ha firmato a tuo nome.
       *[other] { $count } chiavi che questo browser non conosce hanno firmato a tuo nome.
    } Lo spiega un altro tuo dispositivo, o un accesso precedente da qui. Per confrontare, ogni dispositivo mostra la sua chiave in Account.
ready_will_not_seal =
    { $why ->
        [none] Il tuo posto non ha promesso un segreto, quindi non sigilli questo giro. Sigillerai il prossimo.
        [spent] Il segreto del tuo posto \xE8 gi\xE0 stato inviato e non si pu\xF2 riusare, quindi questo giro non sar\xE0 sigillato.
       *[elsewhere] Questo browser non ha il segreto del tuo posto. Premi \xABCi sono\xBB sul dispositivo di prima, o questo giro non sar\xE0 sigillato.
    }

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
       *[other] { finished }
    }
hidden = Nascosto
this_table_is_hidden = Chi gestisce il server ha nascosto questo tavolo alle persone estranee.
hidden_so_no_invites = Chi gestisce il server ha nascosto questo tavolo, quindi non si possono invitare altre persone.
taken_out_of_the_ratings = Chi gestisce il server ha tolto questa partita dalle classifiche, e le sue variazioni sono state annullate.
games_taken_out_of_a_rating =
    Chi gestisce il server ha tolto { $count ->
        [one] una partita
       *[other] { $count } partite
    } dalle classifiche. Nel grafico ogni rettifica \xE8 un passo.

## The operator's console

operators_console = Console di gestione
operators_token = Token di gestione
about_the_operators_token = Questa pagina \xE8 per chi gestisce il server. Il token \xE8 l\u2019impostazione MAZZO_OPERATOR_TOKEN. Il browser non lo conserva, quindi lo richiede se ricarichi o apri un\u2019altra scheda.
not_the_operators_token = Questo non \xE8 il token di chi gestisce il server.
open_the_console = Apri la console
lock_the_console = Chiudi
health = Stato
players = Persone
reports = Segnalazioni
applications = Applicazioni
failures = Errori
log = Interventi
status = Stato
reason = Motivo
reason_if_any = Motivo (facoltativo)
players_read_the_reason = Le persone coinvolte possono leggere il motivo. Resta registrato per sempre, quindi non scriverci nomi.
that_is_done = Fatto.
no_acts = Ancora nessun intervento.
the_store_is_down = Il database non accetta scritture. Finch\xE9 non riprende non si pu\xF2 giocare.
the_store_is_nearly_full = Il database \xE8 quasi pieno. Nuovi tavoli, caricamenti e registrazioni vengono rifiutati. Elimina dei dati da Spazio, oppure alza il limite di memoria.
the_archive_is_down = L\u2019archivio dei tavoli conclusi non \xE8 utilizzabile.
the_archive_lacks_tables =
    Nell\u2019archivio { $count ->
        [one] manca un tavolo concluso
       *[other] mancano { $count } tavoli conclusi
    }.
this_server = Questo server
memory = Memoria
the_store = Database
the_archive = Archivio
up_or_down =
    { $up ->
        [yes] Funziona
        [no] Non funziona
       *[none] Non ancora usato
    }
who_can_read = Chi vede le partite
members_only = Solo i membri
no_memory_limit = Il database non ha un limite di memoria, quindi Mazzo non pu\xF2 sapere quando \xE8 quasi pieno.
work_that_waits = In attesa
open_reports = Segnalazioni aperte
failed_jobs = Lavori falliti
failed_audits = Verifiche fallite
oldest_waiting_job = Attesa del lavoro pi\xF9 vecchio
lag_of_the_log = Ritardo di feed e verifiche
name_or_id = Nome o id
only_under_suspension = Solo account sospesi
only_from_one_address = Questi account sono stati creati dallo stesso indirizzo nell\u2019ultimo giorno.
show_everybody = Mostra tutti gli account
nobody_fits = Nessun account corrisponde.
under_suspension = in sospensione
name_locked = nome bloccato
of_an_application = tramite un\u2019applicazione
registered_on_time = Registrazione: { $time }.
others_from_this_address = Tutti gli account creati dallo stesso indirizzo
suspend = Sospendi
about_suspending = Non potr\xE0 pi\xF9 giocare n\xE9 creare nulla. Un giro in corso finisce come se avesse lasciato il tavolo, e i suoi debiti restano. Potrai revocare la sospensione.
lift_the_suspension = Revoca la sospensione
about_lifting = Potr\xE0 giocare di nuovo. I posti che ha perso non vengono restituiti.
erase_the_name = Cancella il nome
about_erasing_a_name = Il nome sparisce per sempre, anche dalle partite passate. Potr\xE0 sceglierne un altro. Per impedirlo, blocca il nome.
lock_the_name = Blocca il nome
about_locking_a_name = Il nome viene cancellato per sempre, e non potr\xE0 sceglierne un altro finch\xE9 non lo sblocchi.
unlock_the_name = Sblocca il nome
about_unlocking_a_name = Potr\xE0 di nuovo scegliere un nome.
purge = Elimina i dati
about_purging = Elimina per sempre i suoi tavoli, registri, set di carte, mazzi, webhook e segnalazioni, tranne quelli da cui dipende una partita o un registro altrui. L\u2019account resta.
purged = Dati eliminati. Tavoli: { $tables }. Registri: { $books }. Set di carte: { $sets }. Mazzi: { $decks }.
end_the_token = Revoca il token
end_all_tokens = Revoca tutti i token
about_ending_all_tokens = Revoca anche i suoi codici e accessi delle app, e rimuove le sue passkey. L\u2019account resta inaccessibile finch\xE9 non rilasci un token.
issue_a_token = Rilascia un token
about_issuing_a_token = Serve a chi non riesce pi\xF9 ad accedere. Revoca tutti i suoi token, codici e accessi delle app, e rimuove le sue passkey. Chi ha il nuovo token ha l\u2019account.
how_to_use_an_issued_token = Dallo solo alla persona interessata. Per accedere lo scrive in \xAB{ recovery_code_or_token }\xBB.
report_open = Aperta
report_resolved = Risolta
report_dismissed = Respinta
no_reports = Nessuna segnalazione.
reported_by = Segnalazione di { $name }
erased_with_its_account = (Il testo \xE8 stato cancellato insieme a un account.)
resolve = Risolvi
about_resolving = Indica che hai gestito la segnalazione, e non ha effetti sulla persona segnalata. Chi l\u2019ha inviata pu\xF2 leggere il motivo.
dismiss_the_report = Respingi
about_dismissing_a_report = Indica che la segnalazione non richiede interventi. Chi l\u2019ha inviata pu\xF2 leggere il motivo.
reopen = Riapri
about_reopening = La segnalazione torna in coda. Chi l\u2019ha inviata pu\xF2 leggere il motivo.
table_with_tag = Tavolo { $tag }
no_table_fits = Nessun tavolo corrisponde.
created_it = l\u2019ha creato
has_an_invitation = ha un invito
latest_moves = Ultimi eventi, dal pi\xF9 recente
entropy_given = Testo pubblico dato per mescolare: \xAB{ $text }\xBB
table_is_gone = Questo tavolo non esiste. Forse \xE8 stato eliminato con i dati di un account.
close_the_table = Chiudi il tavolo
about_closing_a_table = Il tavolo finisce per sempre. Un giro in corso viene annullato senza poste, e i giri precedenti restano validi. Non conta per le classifiche.
void_the_round = Annulla il giro
about_voiding = Il giro in corso viene annullato, senza poste. Se al tavolo restano smazzate da giocare, si ridanno le carte. Chi vede il tavolo pu\xF2 leggere il motivo.
hide_the_table = Nascondi il tavolo
about_hiding = Potr\xE0 trovarlo e leggerlo solo chi ci gioca o fa parte del suo registro, e il link di invito smetter\xE0 di funzionare. Potrai mostrarlo di nuovo.
show_the_table = Mostra il tavolo
about_showing = Chi poteva vederlo prima lo vedr\xE0 di nuovo.
take_out_of_the_ratings = Togli dalle classifiche
about_taking_out = Le variazioni di rating dovute a questo tavolo vengono annullate. Non si pu\xF2 tornare indietro.
erase_the_tables_name = Cancella il nome del tavolo
about_erasing_a_tables_name = Il nome sparisce per sempre, anche dalle sue rivincite.
book_with_tag = Registro { $tag }
treasurer_is_name = Tiene la cassa: { $name }
book_has_no_members = Questo registro non ha membri.
about_handing_over = Questa persona gestir\xE0 il registro. Chi teneva la cassa resta membro, e nessun saldo cambia.
invite_somebody = Invita una persona
about_inviting = Ricevi un link con cui una persona pu\xF2 registrarsi, entro 30 giorni.
whom_it_is_for = Per chi \xE8 (facoltativo)
a_link_for_this_machine_only = Questo link funziona solo sulla macchina del server. Imposta l\u2019indirizzo pubblico del server, oppure apri la console all\u2019indirizzo usato da chi gioca.
no_invitations = Nessun invito.
invitation_used_by = Usato da { $name }
state_of_an_invitation =
    { $status ->
        [open] Non ancora usato. Scadenza: { $time }.
        [expired] Scaduto: { $time }.
       *[used] Usato.
    }
about_withdrawing = Il suo link smette di funzionare.
add_an_application = Aggiungi un\u2019applicazione
about_applications = Un\u2019applicazione, ad esempio un bot di chat, riceve una chiave con cui crea account e agisce per loro conto.
no_applications = Nessuna applicazione.
its_key = La sua chiave
about_a_key = Chi ha questa chiave pu\xF2 agire per tutti gli account dell\u2019applicazione.
replace_the_key = Sostituisci la chiave
about_replacing_a_key = La vecchia chiave viene revocata subito, quindi l\u2019applicazione si ferma finch\xE9 non riceve quella nuova.
about_suspending_an_application = La sua chiave e i token dei suoi account vengono rifiutati, mentre il loro tempo continua a scorrere. Gli accessi concessi e i collegamenti finiscono per sempre.
about_resuming_an_application = La sua chiave e i token dei suoi account tornano a funzionare.
set_the_redirects = Imposta gli indirizzi di ritorno
about_redirects = Chi accede all\u2019applicazione con Mazzo pu\xF2 tornare solo a questi indirizzi.
one_address_a_line = Indirizzi, uno per riga
nothing_has_failed = Nessun errore.
attempts_until_time = Tentativi: { $count }. L\u2019ultimo: { $time }.
run_it_again = Ripeti
about_retrying = Riparte subito, ed esce dall\u2019elenco se riesce.
it_runs_again = Riparte subito.
dismiss_the_job = Scarta il lavoro
about_dismissing_a_job = Non verr\xE0 pi\xF9 ritentato, e rester\xE0 incompiuto.
dismiss_the_audit = Scarta la verifica
about_dismissing_an_audit = Esce dall\u2019elenco. Il tavolo non cambia, e chi lo verifica trova ancora il problema.
about_the_storage_list = Dal pi\xF9 grande. Seleziona degli account per sospenderli ed eliminarne i dati insieme.
nothing_is_stored = Non \xE8 stato ancora salvato nulla.
an_application = applicazione
parts_of_storage = Tavoli { $tables } \xB7 registri { $books } \xB7 set di carte { $sets } \xB7 oggi { $today }
select_name = Seleziona { $name }
select_all_from_address = Seleziona tutto da { $address }
select_none = Deseleziona
count_selected = Selezione: { $count }
suspend_and_purge = Sospendi ed elimina i dati
about_suspending_and_purging =
    Sospende { $count ->
        [one] questo account ed elimina per sempre i suoi dati
       *[other] questi { $count } account ed elimina per sempre i loro dati
    } da cui non dipendono altre persone. Controlla i nomi, perch\xE9 un circolo o una famiglia possono avere lo stesso indirizzo:
suspending_done_of_count = Sospensione: { $done } su { $count }. Tieni aperta questa scheda.
purging_done_of_count = Eliminazione: { $done } su { $count }. Tieni aperta questa scheda.
stopped_at_name = L\u2019operazione si \xE8 fermata a { $name }, e si pu\xF2 ripetere. { $why }
`};var Jl=oe("mazzo.language","",{personal:!1}),Dp=e=>[e,e.split("-")[0]??""].find(t=>Object.hasOwn(ts,t)),Ue=[Jl.get(),...navigator.languages].map(Dp).find(Boolean)??"en",ln=Jl.get()&&Dp(navigator.language)!==Ue?Ue:navigator.language;function Fp(e){let t=new Mr(e,{useIsolating:!1});return t.addResource(new Lr(ts[e]??"")),t}var Np=Fp(Ue),qp=()=>Object.keys(ts).map(e=>[e,String(Fp(e).getMessage("language_name")?.value)]);function Bp(e){Jl.set(e),location.reload()}function Gv(e){return typeof e=="number"?new De(e,{useGrouping:!1}):typeof e=="boolean"?e?"yes":"no":e??""}function ns(e,t={}){let n=Np.getMessage(e)?.value,r=Object.entries(t).map(([a,s])=>[a,Gv(s)]);return n?Np.formatPattern(n,Object.fromEntries(r)):void 0}var i=(e,...[t])=>ns(e,t)??e;function J(e,t){let n=Object.fromEntries(Object.keys(t).map(r=>[r,`\0${r}\0`]));return(ns(e,n)??e).split("\0").map((r,a)=>a%2?t[r]:r)}var Nn=e=>new Intl.ListFormat(Ue).format(e);var Xl=new Map,Up=e=>`mazzo.evidence.${e}`,Dt=Se(null),zr=class extends Error{};function jp(){let e=C.get()?.id??"",t=Xl.get(e)??{disk:e?Gl(Up(e)):void 0,memory:Hl()};return Xl.set(e,t),t}async function os(e){let t=jp(),{disk:n,memory:r}=t;if(!n)return e(r);try{let a=await e(n).catch(()=>e(n));return t.used=!0,a}catch{if(t!==jp())throw new Error(i("you_have_signed_out"));if(t.disk=void 0,Dt.set(t.used?"lost":"blocked"),t.used)throw new zr(i("storage_has_failed"));return e(r)}}var Dn={get:e=>os(t=>t.get(e)),add:(e,t,n)=>os(r=>r.add(e,t,n)),list:e=>os(t=>t.list(e)),remove:e=>os(t=>t.remove(e))};function Hp(e){Xl.delete(e),Dt.set(null);try{indexedDB.deleteDatabase(Up(e))}catch{}}var Wp=3600*1e3,Nr=oe("mazzo.unanswered",{}),ec=new Set,Kv=e=>Array.from(e,t=>t.toString(16).padStart(2,"0")).join("");function cn(e){let t=Object.fromEntries(Object.entries(Nr.get()).filter(([,{at:r}])=>Date.now()<r+Wp)),n=t[e]?.value??Kv(crypto.getRandomValues(new Uint8Array(16)));return Nr.set({...t,[e]:{value:n,at:Date.now()}}),ec.add(e),n}var Gp=e=>Object.entries(Nr.get()).some(([t,{at:n}])=>t.includes(e)&&Date.now()<n+Wp);function tc(e){let t=Object.entries(Nr.get()),n=t.filter(([r])=>!(e&&ec.has(r)));n.length<t.length&&Nr.set(Object.fromEntries(n)),ec.clear()}var Vv=/^\(erased\)/,Yv=/^bot-(\w+)-(\d+)$/,rs=e=>e.replace(Vv,i("erased_name"));function Dr(e){if(!e||typeof e!="object")return e;let t=e,[,n,r]=String(t.player).match(Yv)??[];if(t.display_name){let s=n&&i("house_bot",{kind:n,number:r});t.display_name=s?t.display_name.replace(t.name??"",s):rs(t.display_name)}let a=t.display_names??{};for(let[s,l]of Object.entries(a))a[s]=rs(l);for(let[s,l]of Object.entries(e))s!=="events"&&Dr(l);return e}var dn=class extends Error{constructor(n){let r=Object.keys(n.errors??{})[0]?.split(".")[0],a=[n.reason,`field_${r}`,n.code].map(s=>ns(`refused_${s}`));super(a.find(Boolean)??n.detail);this.problem=n}problem};function nc(e){throw e instanceof he?new dn(e.problem):e}function Zv({problem:e,retryAfterMs:t}){if(e?.code!=="rate_limited")return;let n=Math.ceil(t/6e4);if(e.reason==="over_quota")return i("slowed_past_the_quota",{minutes:n});if(n>1)return i("too_often",{minutes:n})}var as=class extends ce{};function no(e,t){if(t instanceof as)return t;let n=t?.code==="rate_limited"?i("there_were_too_many_requests"):i("the_server_did_not_answer_sentence"),r=i("that_may_or_may_not"),a=e.method==="GET"?i("try_again_in_a_moment"):r,s=new as(t?.code??"no_answer",(t&&Zv(t))??`${n} ${a}`);return Object.assign(s,{retryAfterMs:t?.retryAfterMs??0})}var Lo=e=>t=>nc(t instanceof ce?no({method:e},t):t),X=(e,...t)=>e instanceof dn&&t.includes(e.problem.code),ae=(...e)=>t=>{if(!X(t,...e))throw t};var Qv=8e3,Jv=18e4,Xv=2e4,Fn=e=>new Promise(t=>setTimeout(t,e));async function eb(e){let t=new Uint8Array(await e.clone().arrayBuffer());return t.length<4096?new TextDecoder("latin1").decode(t):String(t.reduce((n,r)=>(n*257+r)%0xfffffffffef,t.length))}var oc=class extends sn{async send(t,n){let r=C.get();t.method==="POST"&&!t.headers.has("Idempotency-Key")&&t.headers.set("Idempotency-Key",cn(`${t.url} ${await eb(t)}`));let a=await super.send(t,n).catch(s=>{throw s instanceof ce?no(t,s):s});if(r&&C.get()?.id!==r.id)throw new Error(i("you_have_signed_out"));if(a.status>=500)throw no(t);return a}},xe=new oc(".",()=>C.get()?.token,{patienceMs:Xv,timeoutMs:Qv,lang:Ue,evidence:Dn}),v=xe.raw,oo=e=>xe.send(e,{timeoutMs:Jv});async function g(e){let{data:t,error:n,response:r}=await e;if(r.ok)return Dr(t);let a=n;throw a?.code?new dn(a):new Error(i("the_server_could_not_do_that"))}var un=(e,t)=>({path:{table:e},header:t?{Invite:t}:{}});async function st(e,t){let n=await oo(new Request(e,{headers:t?{Invite:t}:{}}));if(!n.ok)throw new dn(await n.json());let r=n.headers.get("Content-Disposition")?.match(/"(.+)"/)?.[1]??`mazzo-${e.split("/").pop()}.json`;return rc(r,await n.blob())}function rc(e,t){let n=document.createElement("a");return n.href=URL.createObjectURL(t),n.download=e,n.click(),setTimeout(()=>URL.revokeObjectURL(n.href),6e4),i("downloaded")}async function Fr(e,t=1/0){let{items:n,next:r}=await e();for(;r&&t>1;t--){let a=await e(r);[n,r]=[[...n,...a.items],a.next]}return{items:n,next:r}}var He=async e=>(await Fr(e)).items;var Kp=20,it=oe("mazzo.failures",[]),Vp=new Map;function ss({kind:e,id:t},{evidence:n},r=0){let a=n.findings.filter(({failure:l})=>l).map(({code:l,version:c})=>({code:l,version:c})),s=[t,r,...a.map(({code:l,version:c})=>`${l}-${c}`)].join("-");return a.length?{kind:e,id:t,name:s,found:a}:void 0}async function is(e,t){let[{name:n},r]=[e,JSON.stringify(t)];if(Vp.set(n,r),await Dn.add(`failures/${n}`,r,!0).catch(()=>{}),it.get().some(s=>s.name===n))return;let a=[e,...it.get()].toSorted((s,l)=>+!!s.dismissed-+!!l.dismissed);it.set(a.slice(0,Kp));for(let s of a.slice(Kp))await Dn.remove(`failures/${s.name}`)}var Yp=({name:e})=>it.set(it.get().map(t=>t.name===e?{...t,dismissed:!0}:t));async function Zp({name:e,id:t},n){let r=Vp.get(e)??await Dn.get(`failures/${e}`)??JSON.stringify(n);if(!r)throw new Error(i("the_evidence_file_is_gone"));return rc(`mazzo-evidence-${t}.json`,new Blob([r],{type:"application/json"}))}var tb=Symbol.for("pv"),nb=0;function o(e,t,n,r,a,s){t||(t={});var l,c,d=t;if("ref"in d&&typeof e!="function")for(c in d={},t)c=="ref"?l=t[c]:d[c]=t[c];var u={type:e,props:d,key:n,ref:l,__k:null,__:null,__b:0,__e:null,__c:null,constructor:tb,__v:--nb,__i:-1,__u:0};return(a||s)&&(u.__source=a,u.__self=s),ne.vnode&&ne.vnode(u),u}function $(e=""){let t=e.replace(/[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]/g,"");return/[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u.test(t)?`\u2068${t}\u2069`:t}function ls({of:e}){let[,t,n]=e.match(/^(.*?)( #[\w-]{4,24})?$/s)??[];return o("span",{class:"name",title:e,children:[o("bdi",{children:t}),n&&o("span",{children:n})]})}var Ft=4e3,ac=["play","money","account"],ob={items:[],next:null,has_recovery_code:!1,has_passkey:!1},wt=async()=>await g(v.GET("/v1/players/me/tokens")).catch(ae("insufficient_scope"))??ob,zo=e=>g(v.DELETE("/v1/players/me/tokens/{token}",{params:{path:{token:e}}})).catch(ae("not_found","unauthenticated")),ut=e=>e?.scopes.length===ac.length&&!e.expires_at,qt=e=>e?.items.find(({current:t})=>t);function _t({name:e,by_operator:t}){return t&&e==="Issued by the operator"?i("issued_by_the_operator"):e==="First token"?i("the_first_device"):e==="Unnamed token"?i("unnamed_token"):$(e)}var B=({error:e})=>e?o("p",{class:"trouble",role:"alert",children:e.message}):null,_e=({error:e})=>e?o("section",{class:"panel narrow",children:[o(U,{children:i("that_did_not_work")}),o(B,{error:e}),o("a",{href:"#/",children:i("back_to_the_lobby")})]}):o("p",{role:"status",children:i("loading")});function U({children:e,tab:t}){return G(()=>{document.title=`${t??e} \xB7 Mazzo`},[e,t]),o("h1",{children:e})}var L=({label:e,children:t})=>o("label",{class:"field",children:[o("span",{children:e}),t]});function Re({label:e,text:t}){let n=ke(null),[r,a]=O("");function s(){n.current?.select(),navigator.clipboard?.writeText(t).then(()=>a(t),()=>{})}return o("div",{class:"row end",children:[o(L,{label:e,children:o("input",{ref:n,readOnly:!0,value:t})}),o("button",{type:"button",onClick:s,children:r===t?i("copied"):i("copy")})]})}function No({label:e,title:t,children:n}){let r=ke(null),a=iu();return o(k,{children:[o("button",{type:"button",class:"quiet",onClick:()=>r.current?.showModal(),children:e}),o("dialog",{ref:r,class:"panel","aria-labelledby":a,children:[o("form",{method:"dialog",class:"row spread",children:[o("h2",{id:a,children:t??e}),o("button",{type:"submit",children:i("close")})]}),n]})]})}var kt=({label:e,children:t})=>o("section",{class:"scrolling","aria-label":e,tabIndex:0,children:t}),cs=()=>o("a",{class:"button quiet back-link",href:"#/","aria-label":i("back_to_the_lobby"),children:"\u2039"}),se=({more:e,children:t})=>e?o("button",{type:"button",onClick:e,children:t}):null,Bt=e=>e>0?`+${e}`:String(e).replace("-","\u2212"),{timeZone:ro}=Intl.DateTimeFormat().resolvedOptions(),ao=e=>new Date(e).toLocaleDateString(ln,{dateStyle:"medium",timeZone:e.includes("T")?void 0:"UTC"}),V=e=>new Date(e).toLocaleString(ln,{dateStyle:"medium",timeStyle:"short"});var rb=8e3,Qp="answers",pt=Se(null),qr=Se(null);async function A(e){if(pt.get()?.kind!=="busy"){pt.set({kind:"busy",text:i("working")});try{let t=await e();tc(!0),pt.set(typeof t=="string"?{kind:"done",text:t}:null)}catch(t){tc(!(t instanceof ce)),pt.set({kind:"failed",text:t.message})}}}var sc=e=>pt.set({kind:"busy",text:e});function ds(e){pt.get()?.kind!=="busy"&&pt.set({kind:"failed",text:e})}var Z=e=>t=>{t.preventDefault();let n=t.currentTarget,r=new FormData(n,t.submitter);A(()=>e(a=>String(r.get(a)??"").trim(),n))},D=(e,t,...n)=>new Promise(r=>qr.set({title:e,text:t,answers:n,answer:r})).finally(()=>qr.set(null));async function ic(e,t,n,r){let a=r.map(({value:c=""})=>c),s=r.map(({label:c,maxLength:d,value:u="",required:_,rows:p},m)=>{let f={form:Qp,dir:"auto",maxLength:d,required:_,defaultValue:u,onInput:({currentTarget:b})=>{a[m]=b.value,b.setCustomValidity(_&&!b.value.trim()?i("this_cannot_be_blank"):"")}};return o(L,{label:c,children:p?o("textarea",{rows:p,...f}):o("input",{...f})},c)});return await D(e,o(k,{children:[typeof t=="string"?o("p",{children:t}):t,s]}),n)?a.map(c=>c.trim()):void 0}var Do=async(e,t,n,r)=>(await ic(e,t,n,[r]))?.[0];function _n(){pt.get()?.kind!=="busy"&&pt.set(null)}addEventListener("hashchange",()=>{qr.get()?.answer(""),pt.get()?.kind==="failed"&&_n()});function lc(){let[e,t]=[pt.use(),qr.use()];return!e||t?null:o("div",{class:`notice row spread ${e.kind}`,children:[o("p",{role:e.kind==="failed"?"alert":"status",children:e.text}),e.kind!=="busy"&&o("button",{type:"button",class:"quiet","aria-label":i("dismiss"),onClick:_n,children:"\xD7"})]},e.kind)}function Jp(){let[e,t]=[pt.use(),qr.use()],n=t?null:e;return G(()=>{document.body.classList.toggle("busy",n?.kind==="busy");let r=n?.kind==="done"?setTimeout(_n,rb):0;return()=>clearTimeout(r)},[n]),o("aside",{"aria-label":i("how_it_went"),"aria-live":"polite",children:[o(lc,{}),t&&o(ab,{...t},t)]})}function ab({title:e,text:t,answers:n,answer:r}){let a=ke(null);return G(()=>a.current?.showModal(),[]),o("dialog",{ref:a,class:"panel","aria-label":e,onClose:()=>r(a.current?.returnValue??""),children:[o("h2",{children:e}),typeof t=="string"?o("p",{children:t}):t,o("form",{id:Qp,method:"dialog",class:"row",children:[o("button",{type:"button",onClick:()=>a.current?.close(""),children:n.length?i("cancel"):i("done")}),n.map(s=>o("button",{type:"submit",value:s,class:"primary",children:s},s))]})]})}var sb=5e3,Xp=new Map;function em(){history.state||history.replaceState(Math.random(),"");let e=Xp.get(history.state)??{values:new Map};return Xp.set(history.state,e),e}var Br=em();history.scrollRestoration="manual";addEventListener("hashchange",()=>{Br.scrolled=scrollY,Br=em()});function We(e,t){let[n,r]=O(Br.values.get(e)??t);return Br.values.set(e,n),[n,r]}function tm(e){G(()=>{let[t,n]=[Br.scrolled??0,new AbortController],r=new ResizeObserver(()=>scrollTo(0,t));scrollTo(0,t),t&&r.observe(document.body),n.signal.addEventListener("abort",()=>r.disconnect());let a=n.signal;for(let s of["wheel","pointerdown","keydown"])addEventListener(s,()=>n.abort(),{signal:a});return setTimeout(()=>n.abort(),sb),()=>n.abort()},[e])}function P(e,t,n){let[r,a]=O({}),[s,l]=O(0),c=()=>l(d=>d+1);return G(()=>{let d=!0,u=0;return e().then(_=>d&&a({value:_}),_=>d&&a(p=>({...p,error:_}))).then(()=>{d&&n&&(u=setTimeout(c,n))}),()=>{d=!1,clearTimeout(u)}},[...t,s]),{...r,reload:c}}function tt(e,t,n,r){let[a,s]=We(e,1),{value:l,error:c}=P(()=>Fr(t,a),[...n,a],r);return{items:l?.items,more:l?.next?()=>s(a+1):void 0,error:c}}var Fo=Se(0),nm=()=>Fo.use(),ib=()=>He(e=>g(v.GET("/v1/players/me/blocks",{params:{query:{cursor:e}}}))),us=e=>P(async()=>C.get()?ib():[],[Fo.use()],e);async function om(e,t){if(await D(i("block_name",{name:t}),i("about_blocking"),i("block")))return await g(v.PUT("/v1/players/me/blocks/{player}",{params:{path:{player:e}}})),Fo.set(Fo.get()+1),i("you_have_blocked_name",{name:t})}async function rm(e,t){return await g(v.DELETE("/v1/players/me/blocks/{player}",{params:{path:{player:e}}})),Fo.set(Fo.get()+1),i("you_have_unblocked_name",{name:t})}var jr=oe("mazzo.invites",{invites:{}},{storage:"sessionStorage"});function cc(){let[{player:e,invites:t},n]=[jr.get(),C.get()?.id];return e!==n&&Object.keys(t).length&&jr.set({player:n,invites:e?{}:t}),jr.get().invites}var _s=(e,t)=>jr.set({player:C.get()?.id,invites:{...cc(),[e]:t}});function am(e){return jr.use(),Object.hasOwn(cc(),e)?cc()[e]:void 0}var dc=location.hash;function sm(){dc=location.hash;let[e="",t]=location.hash.slice(2).split("?"),[n="",r="",a=""]=e.split("/"),s=new URLSearchParams(t),l=s.get("invite");return l&&(_s(r,l),s.delete("invite"),jt(e,Object.fromEntries(s))),{page:n,id:r,item:a,query:s}}var im=Se(sm());addEventListener("hashchange",()=>im.set(sm()));var qo=im.use;function jt(...e){location.hash===dc&&(history.replaceState(history.state,"",M(...e)),dc=location.hash)}function M(e,t={}){let n=Object.entries(t).flatMap(([r,a])=>a==null?[]:[[r,String(a)]]);return`#/${e}${n.length?`?${new URLSearchParams(n)}`:""}`}var ie=(...e)=>location.assign(M(...e)),Ut=(...e)=>new URL(M(...e),location.href).href;var ps={between:"",reason:""};async function lm(e,t,n,r){let a=`${C.get()?.id} ${e}`,s=ps.between===a?ps.reason:"",l={label:i("what_happened"),maxLength:1e3,rows:4,required:!0,value:s},c=i("about_reporting",{atTable:!!n}),d=await Do(i("report_name",{name:t}),c,i("send_the_report"),l);if(d)return ps={between:a,reason:d},await g(v.POST("/v1/reports",{headers:r?{Invite:r}:{},body:{player:e,reason:d,table:n}})),ps={between:"",reason:""},i("the_report_is_sent")}var uc=({player:e,name:t,blocked:n})=>{let r=n?i("unblock"):i("block");return o("button",{type:"button",class:"quiet","aria-label":`${r}: ${t}`,onClick:()=>A(()=>(n?rm:om)(e,t)),children:r})},cm=({table:e,invite:t,...n})=>o(k,{children:[o(uc,{...n}),o("button",{type:"button",class:"quiet","aria-label":`${i("report")}: ${n.name}`,onClick:()=>A(()=>lm(n.player,n.name,e,t)),children:i("report")})]});function _c(e){let[t,n]=[C.use(),us().value];return!t||t.id===e.player?null:o(cm,{...e,blocked:n?.some(({id:r})=>r===e.player)})}function dm({creator:e,invited:t}){let n=t.find(({player:r})=>r===C.get()?.id);if(n&&e!==n.player&&e!=="matchmaker")return{player:e,name:$(n.invited_by)}}function um({table:e}){let t=dm(e);return o("div",{class:"row",children:t&&o(cm,{...t,table:e.id})})}function pc({table:e,invite:t}){let n=C.use(),[r,a]=O(!1),s=[...e.replaced,...e.seats].flatMap(d=>d&&!d.player.startsWith("bot-")?[{player:d.player,name:d.display_name}]:[]),l=[dm(e)??[],s].flat(),c=[...new Map(l.map(d=>[d.player,d])).values()].filter(({player:d})=>d!==n?.id);return!n||!c.length?null:o("details",{class:"panel",onToggle:d=>a(d.currentTarget.open),children:[o("summary",{children:i("block_or_report")}),r&&o("ul",{class:"list later",children:c.map(d=>o("li",{children:[o("strong",{children:o("a",{href:M(`players/${d.player}`),children:d.name})}),o("div",{class:"row",children:o(_c,{...d,table:e.id,invite:t})})]},d.player))})]})}function _m(){let{value:e,error:t}=us(Ft);return o("section",{class:"panel",children:[o("h2",{children:i("blocked_players")}),o(B,{error:t}),e?.length===0&&o("p",{class:"soft",children:i("you_have_blocked_nobody")}),o("ul",{class:"list blocks",children:e?.map(({id:n,display_name:r})=>o("li",{class:"row spread",children:[o("strong",{children:r}),o(uc,{player:n,name:r,blocked:!0})]},n))})]})}var Ur=({action:e})=>/_(round|table|table_name|audit)$/.test(e),Hr=({at:e,action:t,reason:n,children:r})=>o("li",{children:[o("div",{children:[o("strong",{children:i("an_act_of_the_operator",{action:t})})," ",r]}),n&&o("div",{children:i("quoted",{text:$(n)})}),o("small",{children:V(e)})]});function pm(){let e=r=>g(v.GET("/v1/players/me/history",{params:{query:{cursor:r}}})),{items:t,more:n}=tt("history",e,[],Ft);return t?.length?o("section",{class:"panel typed",children:[o("h2",{children:i("what_the_operator_did")}),o("ul",{class:"list history",children:t.map(r=>o(Hr,{...r,children:Ur(r)&&o("a",{href:M(`tables/${r.subject}`),children:i("see_the_table")})},r.id))}),o(se,{more:n,children:i("show_more")})]}):null}var mm=["B","KiB","MiB","GiB","TiB"];function Tt(e){let t=Math.min(Math.floor(Math.log2(Math.max(e,1))/10),mm.length-1);return`${(e/1024**t).toLocaleString(ln,{maximumFractionDigits:1})}\xA0${mm[t]}`}var so=(e,t)=>t===null?Tt(e):i("size_of_most",{size:Tt(e),most:Tt(t)}),mc=({label:e,bytes:t,most:n})=>n?o("meter",{"aria-label":e,value:t,max:n,high:.8*n,optimum:0}):null,ms=({rows:e})=>o("dl",{class:"facts",children:e.map(([t,n])=>o("div",{children:[o("dt",{children:t}),o("dd",{children:n})]},t))}),hc=({of:e})=>o(k,{children:[o(mc,{label:i("storage"),bytes:e.bytes,most:e.quota}),o(ms,{rows:[[i("total"),so(e.bytes,e.quota)],[i("added_today"),so(e.today,e.daily_quota)],[i("tables"),Tt(e.tables)],[i("books"),Tt(e.books)],[i("card_sets"),so(e.card_sets,e.card_sets_quota)],[i("account"),Tt(e.account)]]})]});function hm(){let{value:e,error:t}=P(()=>g(v.GET("/v1/players/me/storage")),[]);return o("section",{class:"panel",children:[o("h2",{children:i("storage")}),o(B,{error:t}),e&&o(hc,{of:e}),!!e?.quota&&o("p",{class:"soft",children:i("about_my_storage")})]})}var fc=Se(void 0);function fm(e){JSON.stringify(e)!==JSON.stringify(fc.get())&&fc.set(e)}function hs(){let[e,t]=[C.use(),fc.use()];return t?.id===e?.id?t:void 0}function gm({me:e}){let{value:t,error:n}=P(()=>xe.deviceKey().catch(Lo("GET")),[Dt.use()]);return o("section",{class:"panel",children:[o("h2",{children:i("this_devices_key")}),o("p",{children:i("about_the_devices_key")}),t?o(k,{children:[o(Re,{label:i("public_key"),text:t}),o("p",{class:"soft",children:J("how_to_use_the_devices_key",{command:o("code",{children:["mazzo verify --player ",e.id,"=",t]})})})]}):o(B,{error:n})]})}var io=(e=>(e[e.Border=-1]="Border",e[e.Data=0]="Data",e[e.Function=1]="Function",e[e.Position=2]="Position",e[e.Timing=3]="Timing",e[e.Alignment=4]="Alignment",e))(io||{}),lb=[0,1],vm=[1,0],bm=[2,3],wm=[3,2],cb={L:lb,M:vm,Q:bm,H:wm},db=/^\d*$/,ub=/^[A-Z0-9 $%*+./:-]*$/,gc="0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ $%*+-./:",wc=1,kc=40,ym=3,_b=3,fs=40,pb=10,km=[[-1,7,10,15,20,26,18,20,24,30,18,20,24,26,30,22,24,28,30,28,28,28,28,30,30,26,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,10,16,26,18,24,16,18,22,22,26,30,22,22,24,24,28,28,26,26,26,26,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28],[-1,13,22,18,26,18,24,18,22,20,24,28,26,24,20,30,24,28,28,26,30,28,30,30,30,30,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,17,28,22,16,22,28,26,26,24,28,24,28,22,24,24,30,28,28,26,28,30,24,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30]],Tm=[[-1,1,1,1,1,1,2,2,2,2,4,4,4,4,4,6,6,6,6,7,8,8,9,9,10,12,12,12,13,14,15,16,17,18,19,19,20,21,22,24,25],[-1,1,1,1,2,2,4,4,4,5,5,5,8,9,9,10,10,11,13,14,16,17,17,18,20,21,23,25,26,28,29,31,33,35,37,38,40,43,45,47,49],[-1,1,1,2,2,4,4,6,6,8,8,8,10,12,16,12,17,16,18,21,20,23,23,25,27,29,34,34,35,38,40,43,45,48,51,53,56,59,62,65,68],[-1,1,1,2,4,4,4,5,6,8,8,11,11,16,16,18,16,19,21,25,25,25,34,30,32,35,37,40,42,45,48,51,54,57,60,63,66,70,74,77,81]],yc=class{constructor(t,n,r,a){if(this.version=t,this.ecc=n,t<wc||t>kc)throw new RangeError("Version value out of range");if(a<-1||a>7)throw new RangeError("Mask value out of range");this.size=t*4+17;let s=Array.from({length:this.size}).fill(!1);for(let c=0;c<this.size;c++)this.modules.push(s.slice()),this.types.push(s.map(()=>0));this.drawFunctionPatterns();let l=this.addEccAndInterleave(r);if(this.drawCodewords(l),a===-1){let c=1e9;for(let d=0;d<8;d++){this.applyMask(d),this.drawFormatBits(d);let u=this.getPenaltyScore();u<c&&(a=d,c=u),this.applyMask(d)}}this.mask=a,this.applyMask(a),this.drawFormatBits(a)}size;mask;modules=[];types=[];getModule(t,n){return t>=0&&t<this.size&&n>=0&&n<this.size&&this.modules[n][t]}drawFunctionPatterns(){for(let r=0;r<this.size;r++)this.setFunctionModule(6,r,r%2===0,io.Timing),this.setFunctionModule(r,6,r%2===0,io.Timing);this.drawFinderPattern(3,3),this.drawFinderPattern(this.size-4,3),this.drawFinderPattern(3,this.size-4);let t=this.getAlignmentPatternPositions(),n=t.length;for(let r=0;r<n;r++)for(let a=0;a<n;a++)r===0&&a===0||r===0&&a===n-1||r===n-1&&a===0||this.drawAlignmentPattern(t[r],t[a]);this.drawFormatBits(0),this.drawVersion()}drawFormatBits(t){let n=this.ecc[1]<<3|t,r=n;for(let s=0;s<10;s++)r=r<<1^(r>>>9)*1335;let a=(n<<10|r)^21522;for(let s=0;s<=5;s++)this.setFunctionModule(8,s,pn(a,s));this.setFunctionModule(8,7,pn(a,6)),this.setFunctionModule(8,8,pn(a,7)),this.setFunctionModule(7,8,pn(a,8));for(let s=9;s<15;s++)this.setFunctionModule(14-s,8,pn(a,s));for(let s=0;s<8;s++)this.setFunctionModule(this.size-1-s,8,pn(a,s));for(let s=8;s<15;s++)this.setFunctionModule(8,this.size-15+s,pn(a,s));this.setFunctionModule(8,this.size-8,!0)}drawVersion(){if(this.version<7)return;let t=this.version;for(let r=0;r<12;r++)t=t<<1^(t>>>11)*7973;let n=this.version<<12|t;for(let r=0;r<18;r++){let a=pn(n,r),s=this.size-11+r%3,l=Math.floor(r/3);this.setFunctionModule(s,l,a),this.setFunctionModule(l,s,a)}}drawFinderPattern(t,n){for(let r=-4;r<=4;r++)for(let a=-4;a<=4;a++){let s=Math.max(Math.abs(a),Math.abs(r)),l=t+a,c=n+r;l>=0&&l<this.size&&c>=0&&c<this.size&&this.setFunctionModule(l,c,s!==2&&s!==4,io.Position)}}drawAlignmentPattern(t,n){for(let r=-2;r<=2;r++)for(let a=-2;a<=2;a++)this.setFunctionModule(t+a,n+r,Math.max(Math.abs(a),Math.abs(r))!==1,io.Alignment)}setFunctionModule(t,n,r,a=io.Function){this.modules[n][t]=r,this.types[n][t]=a}addEccAndInterleave(t){let n=this.version,r=this.ecc;if(t.length!==gs(n,r))throw new RangeError("Invalid argument");let a=Tm[r[0]][n],s=km[r[0]][n],l=Math.floor(vc(n)/8),c=a-l%a,d=Math.floor(l/a),u=[],_=kb(s);for(let m=0,h=0;m<a;m++){let f=t.slice(h,h+d-s+(m<c?0:1));h+=f.length;let b=Tb(f,_);m<c&&f.push(0),u.push(f.concat(b))}let p=[];for(let m=0;m<u[0].length;m++)u.forEach((h,f)=>{(m!==d-s||f>=c)&&p.push(h[m])});return p}drawCodewords(t){if(t.length!==Math.floor(vc(this.version)/8))throw new RangeError("Invalid argument");let n=0;for(let r=this.size-1;r>=1;r-=2){r===6&&(r=5);for(let a=0;a<this.size;a++)for(let s=0;s<2;s++){let l=r-s,d=(r+1&2)===0?this.size-1-a:a;!this.types[d][l]&&n<t.length*8&&(this.modules[d][l]=pn(t[n>>>3],7-(n&7)),n++)}}}applyMask(t){if(t<0||t>7)throw new RangeError("Mask value out of range");for(let n=0;n<this.size;n++)for(let r=0;r<this.size;r++){let a;switch(t){case 0:a=(r+n)%2===0;break;case 1:a=n%2===0;break;case 2:a=r%3===0;break;case 3:a=(r+n)%3===0;break;case 4:a=(Math.floor(r/3)+Math.floor(n/2))%2===0;break;case 5:a=r*n%2+r*n%3===0;break;case 6:a=(r*n%2+r*n%3)%2===0;break;case 7:a=((r+n)%2+r*n%3)%2===0;break;default:throw new Error("Unreachable")}!this.types[n][r]&&a&&(this.modules[n][r]=!this.modules[n][r])}}getPenaltyScore(){let t=0;for(let s=0;s<this.size;s++){let l=!1,c=0,d=[0,0,0,0,0,0,0];for(let u=0;u<this.size;u++)this.modules[s][u]===l?(c++,c===5?t+=ym:c>5&&t++):(this.finderPenaltyAddHistory(c,d),l||(t+=this.finderPenaltyCountPatterns(d)*fs),l=this.modules[s][u],c=1);t+=this.finderPenaltyTerminateAndCount(l,c,d)*fs}for(let s=0;s<this.size;s++){let l=!1,c=0,d=[0,0,0,0,0,0,0];for(let u=0;u<this.size;u++)this.modules[u][s]===l?(c++,c===5?t+=ym:c>5&&t++):(this.finderPenaltyAddHistory(c,d),l||(t+=this.finderPenaltyCountPatterns(d)*fs),l=this.modules[u][s],c=1);t+=this.finderPenaltyTerminateAndCount(l,c,d)*fs}for(let s=0;s<this.size-1;s++)for(let l=0;l<this.size-1;l++){let c=this.modules[s][l];c===this.modules[s][l+1]&&c===this.modules[s+1][l]&&c===this.modules[s+1][l+1]&&(t+=_b)}let n=0;for(let s of this.modules)n=s.reduce((l,c)=>l+(c?1:0),n);let r=this.size*this.size,a=Math.ceil(Math.abs(n*20-r*10)/r)-1;return t+=a*pb,t}getAlignmentPatternPositions(){if(this.version===1)return[];{let t=Math.floor(this.version/7)+2,n=this.version===32?26:Math.ceil((this.version*4+4)/(t*2-2))*2,r=[6];for(let a=this.size-7;r.length<t;a-=n)r.splice(1,0,a);return r}}finderPenaltyCountPatterns(t){let n=t[1],r=n>0&&t[2]===n&&t[3]===n*3&&t[4]===n&&t[5]===n;return(r&&t[0]>=n*4&&t[6]>=n?1:0)+(r&&t[6]>=n*4&&t[0]>=n?1:0)}finderPenaltyTerminateAndCount(t,n,r){return t&&(this.finderPenaltyAddHistory(n,r),n=0),n+=this.size,this.finderPenaltyAddHistory(n,r),this.finderPenaltyCountPatterns(r)}finderPenaltyAddHistory(t,n){n[0]===0&&(t+=this.size),n.pop(),n.unshift(t)}};function mn(e,t,n){if(t<0||t>31||e>>>t)throw new RangeError("Value out of range");for(let r=t-1;r>=0;r--)n.push(e>>>r&1)}function pn(e,t){return(e>>>t&1)!==0}var Wr=class{constructor(t,n,r){if(this.mode=t,this.numChars=n,this.bitData=r,n<0)throw new RangeError("Invalid argument");this.bitData=r.slice()}getData(){return this.bitData.slice()}},mb=[1,10,12,14],hb=[2,9,11,13],fb=[4,8,16,16];function Sm(e,t){return e[Math.floor((t+7)/17)+1]}function xm(e){let t=[];for(let n of e)mn(n,8,t);return new Wr(fb,e.length,t)}function gb(e){if(!Em(e))throw new RangeError("String contains non-numeric characters");let t=[];for(let n=0;n<e.length;){let r=Math.min(e.length-n,3);mn(Number.parseInt(e.substring(n,n+r),10),r*3+1,t),n+=r}return new Wr(mb,e.length,t)}function yb(e){if(!Cm(e))throw new RangeError("String contains unencodable characters in alphanumeric mode");let t=[],n;for(n=0;n+2<=e.length;n+=2){let r=gc.indexOf(e.charAt(n))*45;r+=gc.indexOf(e.charAt(n+1)),mn(r,11,t)}return n<e.length&&mn(gc.indexOf(e.charAt(n)),6,t),new Wr(hb,e.length,t)}function vb(e){return e===""?[]:Em(e)?[gb(e)]:Cm(e)?[yb(e)]:[xm(wb(e))]}function Em(e){return db.test(e)}function Cm(e){return ub.test(e)}function bb(e,t){let n=0;for(let r of e){let a=Sm(r.mode,t);if(r.numChars>=1<<a)return Number.POSITIVE_INFINITY;n+=4+a+r.bitData.length}return n}function wb(e){e=encodeURI(e);let t=[];for(let n=0;n<e.length;n++)e.charAt(n)!=="%"?t.push(e.charCodeAt(n)):(t.push(Number.parseInt(e.substring(n+1,n+3),16)),n+=2);return t}function vc(e){if(e<wc||e>kc)throw new RangeError("Version number out of range");let t=(16*e+128)*e+64;if(e>=2){let n=Math.floor(e/7)+2;t-=(25*n-10)*n-55,e>=7&&(t-=36)}return t}function gs(e,t){return Math.floor(vc(e)/8)-km[t[0]][e]*Tm[t[0]][e]}function kb(e){if(e<1||e>255)throw new RangeError("Degree out of range");let t=[];for(let r=0;r<e-1;r++)t.push(0);t.push(1);let n=1;for(let r=0;r<e;r++){for(let a=0;a<t.length;a++)t[a]=bc(t[a],n),a+1<t.length&&(t[a]^=t[a+1]);n=bc(n,2)}return t}function Tb(e,t){let n=t.map(r=>0);for(let r of e){let a=r^n.shift();n.push(0),t.forEach((s,l)=>n[l]^=bc(s,a))}return n}function bc(e,t){if(e>>>8||t>>>8)throw new RangeError("Byte out of range");let n=0;for(let r=7;r>=0;r--)n=n<<1^(n>>>7)*285,n^=(t>>>r&1)*e;return n}function Sb(e,t,n=1,r=40,a=-1,s=!0){if(!(wc<=n&&n<=r&&r<=kc)||a<-1||a>7)throw new RangeError("Invalid value");let l,c;for(l=n;;l++){let p=gs(l,t)*8,m=bb(e,l);if(m<=p){c=m;break}if(l>=r)throw new RangeError("Data too long")}for(let p of[vm,bm,wm])s&&c<=gs(l,p)*8&&(t=p);let d=[];for(let p of e){mn(p.mode[0],4,d),mn(p.numChars,Sm(p.mode,l),d);for(let m of p.getData())d.push(m)}let u=gs(l,t)*8;mn(0,Math.min(4,u-d.length),d),mn(0,(8-d.length%8)%8,d);for(let p=236;d.length<u;p^=253)mn(p,8,d);let _=Array.from({length:Math.ceil(d.length/8)},()=>0);return d.forEach((p,m)=>_[m>>>3]|=p<<7-(m&7)),new yc(l,t,_,a)}function $m(e,t){let{ecc:n="L",boostEcc:r=!1,minVersion:a=1,maxVersion:s=40,maskPattern:l=-1,border:c=1}=t||{},d=typeof e=="string"?vb(e):Array.isArray(e)?[xm(e)]:void 0;if(!d)throw new Error(`uqr only supports encoding string and binary data, but got: ${typeof e}`);let u=Sb(d,cb[n],a,s,l,r),_=xb({version:u.version,maskPattern:u.mask,size:u.size,data:u.modules,types:u.types},c);return t?.invert&&(_.data=_.data.map(p=>p.map(m=>!m))),t?.onEncoded?.(_),_}function xb(e,t=1){if(!t)return e;let{size:n}=e,r=n+t*2;e.size=r,e.data.forEach(s=>{for(let l=0;l<t;l++)s.unshift(!1),s.push(!1)});for(let s=0;s<t;s++)e.data.unshift(Array.from({length:r},l=>!1)),e.data.push(Array.from({length:r},l=>!1));let a=io.Border;e.types.forEach(s=>{for(let l=0;l<t;l++)s.unshift(a),s.push(a)});for(let s=0;s<t;s++)e.types.unshift(Array.from({length:r},l=>a)),e.types.push(Array.from({length:r},l=>a));return e}function ys({text:e,label:t}){let{data:n,size:r}=$m(e,{border:4}),a=n.flatMap((s,l)=>s.map((c,d)=>c?`M${d} ${l}h1v1h-1z`:""));return o("svg",{class:"qr",viewBox:`0 0 ${r} ${r}`,role:"img","aria-label":t,"shape-rendering":"crispEdges",children:[o("rect",{width:r,height:r,fill:"#fff"}),o("path",{d:a.join("")})]})}var vs=({token:e})=>e.by_operator?o("small",{class:"notices",children:i("token_is_from_the_operator")}):null;var Bo={"read:games":{words:i("see_your_games"),includes:[]},"read:hands":{words:i("see_your_cards"),includes:["read:games"],cards:!0},"read:books":{words:i("see_your_books"),includes:[],money:!0},play:{words:i("play_with_no_stakes"),includes:["read:games","read:hands"],cards:!0},money:{words:i("play_for_stakes_and_write"),includes:["read:games","read:hands","read:books"],cards:!0,money:!0},account:{words:i("manage_this_account_and_its_tokens"),includes:[]}},Tc=Object.keys(Bo),bs=e=>Tc.filter(t=>e.some(n=>n===t||Bo[n]?.includes.includes(t))),Am=e=>e.startsWith("read:"),ws=e=>bs(e).map(t=>Bo[t]?.words).join(". ")||i("only_your_name"),Sc=({scopes:e})=>o("span",{class:"marks",children:[e.some(t=>Bo[t]?.cards)&&o("span",{class:"tag gold",children:i("your_cards_mark")})," ",e.some(t=>Bo[t]?.money)&&o("span",{class:"tag urgent",children:i("your_money_mark")})]});function ks(e,t=e){let[n,r]=O(t),a=bs(n),s=bs(e),l=[...s.filter(c=>!Am(c)),...s.filter(Am).reverse()].map(c=>{let d=n.filter(_=>_!==c),u=bs(d).includes(c);return o("label",{class:"check",children:[o("input",{type:"checkbox",checked:a.includes(c),disabled:u,onChange:_=>r(_.currentTarget.checked?[...d,c]:a.filter(p=>p!==c))}),o("span",{children:[Bo[c]?.words," ",o(Sc,{scopes:[c]})]})]},c)});return{ticked:n,chosen:a,boxes:l}}var Eb=1440*60*1e3;async function Cb(){let{path:e}=await g(v.POST("/v1/sign-in-codes",{body:{}})),t=new URL(`.${e}`,location.href).href,n=o(k,{children:[o(ys,{text:t,label:i("a_qr_code_of_the_link")}),o(Re,{label:i("sign_in_link"),text:t}),o("p",{children:i("it_works_once_for_ten_minutes")})]});await D(i("scan_this_on_the_other_device"),n)}function $b(e){if(ut(e))return i("can_do_everything");let t=ws([...e.scopes,...e.reads.map(n=>`read:${n}`)]);return e.expires_at?i("powers_until",{may:t,time:V(e.expires_at)}):t}function Rm({tokens:e,manages:t,reload:n}){let{chosen:r,boxes:a}=ks(Tc,["play"]);async function s(c){if(await D(i("end_this_token"),i("whatever_uses_name_is_signed_out",{name:_t(c)}),i("end_it")))return await zo(c.id),n(),i("the_token_has_ended")}async function l(c,d){let u=ac.filter(f=>r.includes(f)),_=["games","hands","books"].filter(f=>r.includes(`read:${f}`)),p=Date.parse((await g(v.GET("/v1/time"))).now),m=c("days")?new Date(p+Number(c("days"))*Eb).toISOString().slice(0,10):null,{token:h}=await g(v.POST("/v1/players/me/tokens",{body:{name:c("name"),scopes:u,reads:_,expires_at:m}}));d.elements.namedItem("name").value="",n(),await D(i("copy_it_now"),o(Re,{label:i("the_new_token"),text:h}))}return o("section",{class:"panel",children:[o("h2",{children:i("devices_and_tokens")}),o("ul",{class:"list",children:e.map(c=>o("li",{class:"row spread",children:[o("span",{children:[o("strong",{children:_t(c)}),o(vs,{token:c}),o("small",{children:[$b(c),"."]}),o("small",{children:c.last_used_at?i("last_used_on_time",{time:V(c.last_used_at)}):i("not_used_yet")})]}),c.current&&o("span",{class:"tag",children:i("this_browser")}),!c.current&&t&&o("button",{type:"button","aria-label":i("end_name",{name:_t(c)}),onClick:()=>A(()=>s(c)),children:i("end")})]},c.id))}),t&&o(k,{children:[o("button",{type:"button",class:"primary",onClick:()=>A(()=>Cb().then(n)),children:i("sign_in_on_another_device")}),o("h3",{children:i("a_token_for_a_bot")}),o("form",{onSubmit:Z(l),children:[o("div",{class:"fields",children:[o(L,{label:i("its_name"),children:o("input",{name:"name",dir:"auto",required:!0,maxLength:80,placeholder:i("my_bot")})}),o(L,{label:i("it_ends"),children:o("select",{name:"days",children:[o("option",{value:"",children:i("when_i_end_it")}),o("option",{value:"7",children:i("in_a_week")}),o("option",{value:"90",children:i("in_90_days")})]})}),o("fieldset",{children:[o("legend",{children:i("it_may")}),a]})]}),o("button",{type:"submit",children:i("make_the_token")})]})]})]})}var xc=async()=>(await g(v.GET("/v1/players/me/grants"))).items,Ec=e=>g(v.DELETE("/v1/players/me/grants/{grant}",{params:{path:{grant:e}}})).catch(ae("not_found")),hn=({kind:e,name:t})=>i("name_of_a_client",{kind:e,name:$(t??"")});function Pm(){let{value:e,error:t,reload:n}=P(xc,[],Ft);async function r(a){let s=i("about_ending_a_grant",{name:hn(a.client)});if(await D(i("end_this_access"),s,i("end_it")))return await Ec(a.id),n(),i("the_access_has_ended")}return o("section",{class:"panel",children:[o("h2",{children:i("apps_with_access")}),o(B,{error:t}),e?.length===0&&o("p",{children:i("no_apps")}),o("ul",{class:"list grants",children:e?.map(a=>o("li",{class:"row spread",children:[o("span",{children:[o("strong",{children:hn(a.client)})," ",o(Sc,{scopes:a.scope.split(" ")}),o("small",{children:[ws(a.scope.split(" ")),"."]}),o("small",{children:[i("allowed_on_time",{time:V(a.created_at)})," ",a.last_used_at?i("last_used_on_time",{time:V(a.last_used_at)}):i("not_used_yet")]})]}),o("button",{type:"button","aria-label":i("end_the_access_of_name",{name:hn(a.client)}),onClick:()=>A(()=>r(a)),children:i("end")})]},a.id))}),o("a",{href:"#/device",children:i("enter_a_devices_code")})]})}function mt(e){let t=new Uint8Array(e),n="";for(let a of t)n+=String.fromCharCode(a);return btoa(n).replace(/\+/g,"-").replace(/\//g,"_").replace(/=/g,"")}function lo(e){let t=e.replace(/-/g,"+").replace(/_/g,"/"),n=(4-t.length%4)%4,r=t.padEnd(t.length+n,"="),a=atob(r),s=new ArrayBuffer(a.length),l=new Uint8Array(s);for(let c=0;c<a.length;c++)l[c]=a.charCodeAt(c);return s}function Ht(){return Ab.stubThis(globalThis?.PublicKeyCredential!==void 0&&typeof globalThis.PublicKeyCredential=="function")}var Ab={stubThis:e=>e};function Ts(e){let{id:t}=e;return{...e,id:lo(t),transports:e.transports,type:e.type}}function Gr(e){return e==="localhost"||/^((xn--[a-z0-9-]+|[a-z0-9]+(-[a-z0-9]+)*)\.)+([a-z]{2,}|xn--[a-z0-9-]+)$/i.test(e)}var ge=class extends Error{constructor({message:t,code:n,cause:r,name:a}){super(t,{cause:r}),Object.defineProperty(this,"code",{enumerable:!0,configurable:!0,writable:!0,value:void 0}),this.name=a??r.name,this.code=n}};function Om({error:e,options:t}){let{publicKey:n}=t;if(!n)throw Error("options was missing required publicKey property");if(e.name==="AbortError"){if(t.signal instanceof AbortSignal)return new ge({message:"Registration ceremony was sent an abort signal",code:"ERROR_CEREMONY_ABORTED",cause:e})}else if(e.name==="ConstraintError"){if(n.authenticatorSelection?.requireResidentKey===!0)return new ge({message:"Discoverable credentials were required but no available authenticator supported it",code:"ERROR_AUTHENTICATOR_MISSING_DISCOVERABLE_CREDENTIAL_SUPPORT",cause:e});if(t.mediation==="conditional"&&n.authenticatorSelection?.userVerification==="required")return new ge({message:"User verification was required during automatic registration but it could not be performed",code:"ERROR_AUTO_REGISTER_USER_VERIFICATION_FAILURE",cause:e});if(n.authenticatorSelection?.userVerification==="required")return new ge({message:"User verification was required but no available authenticator supported it",code:"ERROR_AUTHENTICATOR_MISSING_USER_VERIFICATION_SUPPORT",cause:e})}else{if(e.name==="InvalidStateError")return new ge({message:"The authenticator was previously registered",code:"ERROR_AUTHENTICATOR_PREVIOUSLY_REGISTERED",cause:e});if(e.name==="NotAllowedError")return new ge({message:e.message,code:"ERROR_PASSTHROUGH_SEE_CAUSE_PROPERTY",cause:e});if(e.name==="NotSupportedError")return n.pubKeyCredParams.filter(a=>a.type==="public-key").length===0?new ge({message:'No entry in pubKeyCredParams was of type "public-key"',code:"ERROR_MALFORMED_PUBKEYCREDPARAMS",cause:e}):new ge({message:"No available authenticator supported any of the specified pubKeyCredParams algorithms",code:"ERROR_AUTHENTICATOR_NO_SUPPORTED_PUBKEYCREDPARAMS_ALG",cause:e});if(e.name==="SecurityError"){let r=globalThis.location.hostname;if(Gr(r)){if(n.rp.id!==r)return new ge({message:`The RP ID "${n.rp.id}" is invalid for this domain`,code:"ERROR_INVALID_RP_ID",cause:e})}else return new ge({message:`${globalThis.location.hostname} is an invalid domain`,code:"ERROR_INVALID_DOMAIN",cause:e})}else if(e.name==="TypeError"){if(n.user.id.byteLength<1||n.user.id.byteLength>64)return new ge({message:"User ID was not between 1 and 64 characters",code:"ERROR_INVALID_USER_ID_LENGTH",cause:e})}else if(e.name==="UnknownError")return new ge({message:"The authenticator was unable to process the specified options, or could not create a new credential",code:"ERROR_AUTHENTICATOR_GENERAL_ERROR",cause:e})}return e}var Cc=class{constructor(){Object.defineProperty(this,"controller",{enumerable:!0,configurable:!0,writable:!0,value:void 0})}createNewAbortSignal(){if(this.controller){let n=new Error("Cancelling existing WebAuthn API call for new one");n.name="AbortError",this.controller.abort(n)}let t=new AbortController;return this.controller=t,t.signal}cancelCeremony(){if(this.controller){let t=new Error("Manually cancelling existing WebAuthn API call");t.name="AbortError",this.controller.abort(t),this.controller=void 0}}},Ss=new Cc;var Rb=["cross-platform","platform"];function xs(e){if(e&&!(Rb.indexOf(e)<0))return e}async function Im(e){!e.optionsJSON&&e.challenge&&(console.warn("startRegistration() was not called correctly. It will try to continue with the provided options, but this call should be refactored to use the expected call structure instead. See https://simplewebauthn.dev/docs/packages/browser#typeerror-cannot-read-properties-of-undefined-reading-challenge for more information."),e={optionsJSON:e});let{optionsJSON:t,useAutoRegister:n=!1}=e;if(!Ht())throw new Error("WebAuthn is not supported in this browser");let r={...t,challenge:lo(t.challenge),user:{...t.user,id:lo(t.user.id)},excludeCredentials:t.excludeCredentials?.map(Ts)},a={};n&&(a.mediation="conditional"),a.publicKey=r,a.signal=Ss.createNewAbortSignal();let s;try{s=await navigator.credentials.create(a)}catch(f){throw Om({error:f,options:a})}if(!s)throw new Error("Registration was not completed");let{id:l,rawId:c,response:d,type:u}=s,_;typeof d.getTransports=="function"&&(_=d.getTransports());let p;if(typeof d.getPublicKeyAlgorithm=="function")try{p=d.getPublicKeyAlgorithm()}catch(f){$c("getPublicKeyAlgorithm()",f)}let m;if(typeof d.getPublicKey=="function")try{let f=d.getPublicKey();f!==null&&(m=mt(f))}catch(f){$c("getPublicKey()",f)}let h;if(typeof d.getAuthenticatorData=="function")try{h=mt(d.getAuthenticatorData())}catch(f){$c("getAuthenticatorData()",f)}return{id:l,rawId:mt(c),response:{attestationObject:mt(d.attestationObject),clientDataJSON:mt(d.clientDataJSON),transports:_,publicKeyAlgorithm:p,publicKey:m,authenticatorData:h},type:u,clientExtensionResults:s.getClientExtensionResults(),authenticatorAttachment:xs(s.authenticatorAttachment)}}function $c(e,t){console.warn(`The browser extension that intercepted this WebAuthn API call incorrectly implemented ${e}. You should report this error to them.
`,t)}function Mm(){if(!Ht())return Ac.stubThis(new Promise(t=>t(!1)));let e=globalThis.PublicKeyCredential;return e?.isConditionalMediationAvailable===void 0?Ac.stubThis(new Promise(t=>t(!1))):Ac.stubThis(e.isConditionalMediationAvailable())}var Ac={stubThis:e=>e};function Lm({error:e,options:t}){let{publicKey:n}=t;if(!n)throw Error("options was missing required publicKey property");if(e.name==="AbortError"){if(t.signal instanceof AbortSignal)return new ge({message:"Authentication ceremony was sent an abort signal",code:"ERROR_CEREMONY_ABORTED",cause:e})}else{if(e.name==="NotAllowedError")return new ge({message:e.message,code:"ERROR_PASSTHROUGH_SEE_CAUSE_PROPERTY",cause:e});if(e.name==="SecurityError"){let r=globalThis.location.hostname;if(Gr(r)){if(n.rpId!==r)return new ge({message:`The RP ID "${n.rpId}" is invalid for this domain`,code:"ERROR_INVALID_RP_ID",cause:e})}else return new ge({message:`${globalThis.location.hostname} is an invalid domain`,code:"ERROR_INVALID_DOMAIN",cause:e})}else if(e.name==="UnknownError")return new ge({message:"The authenticator was unable to process the specified options, or could not create a new assertion signature",code:"ERROR_AUTHENTICATOR_GENERAL_ERROR",cause:e})}return e}async function zm(e){!e.optionsJSON&&e.challenge&&(console.warn("startAuthentication() was not called correctly. It will try to continue with the provided options, but this call should be refactored to use the expected call structure instead. See https://simplewebauthn.dev/docs/packages/browser#typeerror-cannot-read-properties-of-undefined-reading-challenge for more information."),e={optionsJSON:e});let{optionsJSON:t,useBrowserAutofill:n=!1,verifyBrowserAutofillInput:r=!0}=e;if(!Ht())throw new Error("WebAuthn is not supported in this browser");let a;t.allowCredentials?.length!==0&&(a=t.allowCredentials?.map(Ts));let s={...t,challenge:lo(t.challenge),allowCredentials:a},l={};if(n){if(!await Mm())throw Error("Browser does not support WebAuthn autofill");if(document.querySelectorAll("input[autocomplete$='webauthn']").length<1&&r)throw Error('No <input> with "webauthn" as the only or last value in its `autocomplete` attribute was detected');l.mediation="conditional",s.allowCredentials=[]}l.publicKey=s,l.signal=Ss.createNewAbortSignal();let c;try{c=await navigator.credentials.get(l)}catch(h){throw Lm({error:h,options:l})}if(!c)throw new Error("Authentication was not completed");let{id:d,rawId:u,response:_,type:p}=c,m;return _.userHandle&&(m=mt(_.userHandle)),{id:d,rawId:mt(u),response:{authenticatorData:mt(_.authenticatorData),clientDataJSON:mt(_.clientDataJSON),signature:mt(_.signature),userHandle:m},type:p,clientExtensionResults:c.getClientExtensionResults(),authenticatorAttachment:xs(c.authenticatorAttachment)}}var Kr=({hostname:e})=>["localhost","127.0.0.1","[::1]"].includes(e);function Es(){let{value:e}=P(()=>g(v.GET("/.well-known/oauth-authorization-server")),[]);return e&&new URL(`${e.issuer}/`)}var Cs=e=>!!e&&e.origin!==location.origin;async function Pb(e){let{path:t}=await g(v.POST("/v1/sign-in-codes",{body:{}}));location.assign(new URL(`.${t}`,e))}function $s({address:e,mayMove:t}){if(Kr(e)&&!Kr(location))return o("p",{class:"aside",children:i("no_public_address")});let n=o("a",{href:new URL(location.hash,e).href,children:e.host});return o("div",{class:"aside",children:[o("p",{children:J("only_at_the_public_address",{link:n})}),t&&o("button",{type:"button",onClick:()=>A(()=>Pb(e)),children:i("go_there_signed_in")})]})}var Ob={Edg:"Edge",Firefox:"Firefox",Chrome:"Chrome",Safari:"Safari"},Ib={Android:"Android",iPhone:"iPhone",iPad:"iPad",Mac:i("a_mac"),Windows:"Windows",Linux:"Linux"};function As(){let e=t=>Object.entries(t).find(([n])=>navigator.userAgent.includes(n))?.[1];return i("name_of_a_device",{browser:e(Ob)??i("a_browser"),system:e(Ib)??i("a_device")})}function Nm(e){throw e.name==="InvalidStateError"?new Error(i("passkey_here_already")):new Error(i("no_passkey_given"))}var Rc=async()=>(await g(v.GET("/v1/players/me/passkeys"))).items,Pc=e=>g(v.DELETE("/v1/players/me/passkeys/{passkey}",{params:{path:{passkey:e}}})).catch(ae("not_found"));async function Dm(){let{options:e}=await g(v.POST("/v1/session-options"));return{...await zm({optionsJSON:e}).catch(Nm)}}async function Mb(){let{options:e}=await g(v.POST("/v1/players/me/passkey-options")),t={...await Im({optionsJSON:e}).catch(Nm)};await g(v.POST("/v1/players/me/passkeys",{body:{name:As(),credential:t}}))}function Oc({children:e,mayMove:t}){let n=Es();return isSecureContext?Cs(n)?o($s,{address:n,mayMove:t}):/^[\d.]+$|^\[/.test(location.hostname)?n&&o("p",{class:"aside",children:i("passkeys_need_a_name")}):Ht()?e:o("p",{class:"aside",children:i("browser_without_passkeys")}):o("p",{class:"aside",children:i("passkeys_need_https")})}function Fm({mayAdd:e}){let{value:t,error:n,reload:r}=P(Rc,[],Ft);async function a(){return await Mb(),r(),i("passkey_added")}async function s({id:l,name:c}){let d=i("about_removing_a_passkey",{name:$(c)});if(await D(i("remove_this_passkey"),d,i("remove")))return await Pc(l),r(),i("passkey_removed")}return o(k,{children:[o("h2",{class:"later",children:i("passkeys")}),o("p",{children:i("about_passkeys")}),o(B,{error:n}),o("ul",{class:"list passkeys",children:t?.map(l=>o("li",{class:"row spread",children:[o("span",{children:[o("strong",{children:$(l.name)}),l.created_at&&o("small",{children:i("added_on_time",{time:V(l.created_at)})}),o("small",{children:l.last_used_at?i("last_used_on_time",{time:V(l.last_used_at)}):i("not_used_yet")})]}),o("button",{type:"button","aria-label":i("remove_the_passkey_name",{name:$(l.name)}),onClick:()=>A(()=>s(l)),children:i("remove")})]},l.id))}),e&&o(Oc,{mayMove:!0,children:o("button",{type:"button",onClick:()=>A(a),children:i("add_a_passkey")})})]})}var Ic=oe("mazzo.no-recovery-code",!1),Rs=oe("mazzo.unsaved-recovery-code",!1),co=e=>!!e?.has_recovery_code&&!Rs.get();async function jo(e,t=i("i_have_saved_it")){let n=i("the_one_that_you_have");if(co(e)&&!await D(i("replace_your_recovery_code"),n,i("replace_it")))return!1;Rs.set(!0);let{code:r}=await g(v.POST("/v1/players/me/recovery-code")),a=o(k,{children:[o("p",{children:i("keep_it_somewhere_safe_outside")}),o(Re,{label:i("recovery_code"),text:r})]});return Rs.set(!await D(i("your_recovery_code"),a,t)),!Rs.get()}async function qm(){Ic.set(!1);let[e,t,n]=await Promise.all([wt(),Rc(),xc()]),r=[...e.items.filter(({current:c})=>!c).map(c=>({name:_t(c),end:()=>zo(c.id)})),...t.map(({id:c,name:d})=>({name:i("the_passkey_name",{name:$(d)}),end:()=>Pc(c)})),...n.map(({id:c,client:d})=>({name:hn(d),end:()=>Ec(c)}))],a=new Set(r),s=o(k,{children:[o("p",{children:i("whoever_has_a_device")}),r.map(c=>o("label",{class:"check",children:[o("input",{type:"checkbox",defaultChecked:!0,onChange:()=>a.delete(c)||a.add(c)})," ",c.name]},c))]});r.length&&await D(i("sign_out_your_other_devices"),s,i("sign_out_those_ticked"))&&await Promise.all([...a].map(({end:c})=>c()));let l=i("the_one_that_you_typed");await D(i("get_a_new_recovery_code"),l,i("get_a_new_code"))&&await jo()}function qn(){let{value:e,reload:t}=P(wt,[]);return Ic.use()||!e||co(e)||e.has_passkey||!ut(qt(e))?null:o("section",{class:"panel offer","aria-label":i("keep_your_account"),children:[o("p",{children:i("if_this_browser_forgets")}),o("div",{class:"row",children:[o("button",{type:"button",class:"primary",onClick:()=>A(()=>jo(e).then(t)),children:i("get_a_recovery_code")}),o("button",{type:"button",onClick:()=>Ic.set(!0),children:i("not_now")})]})]})}var Mc=Se(void 0),Lc=!1;function Lb(){Lc=!0,g(v.GET("/v1/server")).then(Mc.set,()=>{Lc=!1,Mc.set(null)})}function Uo(){let e=C.use();return G(()=>{!e&&!Lc&&Lb()},[e]),Mc.use()}var Ps=oe("mazzo.destination","",{storage:"sessionStorage"});function Os(){location.replace(Ps.get()||"#/"),Ps.set("")}var Bm=i("guest",{number:100+Math.floor(Math.random()*900)}),Wt=oe("mazzo.invitation","",{storage:"sessionStorage"}),zc=e=>e.replace(/^.*[?&]code=([^&]*).*$/,"$1").replace(/\s/g,"");async function Fe(e){async function t(){if(C.get())return;let n=e("key").includes("code=")?zc(e("key")):e("key")||Wt.get();if(/[^ -~\xa0-\xff]/.test(n))throw new Error(i("that_is_no_invitation"));let r=n?{"Registration-Key":n}:{},a=await g(v.POST("/v1/players",{params:{header:r},body:{name:e("name")||Bm}}));C.get()||C.set(a),Wt.set("")}try{await(navigator.locks?.request("mazzo.me",t)??t())}catch(n){throw X(n,"forbidden")&&Wt.set(""),n}}function qe(){let[e,t,n]=[C.use(),Uo(),Wt.use()];return e?null:o(k,{children:[o(L,{label:i("your_name"),children:o("input",{name:"name",dir:"auto",placeholder:Bm,maxLength:40,autocomplete:"nickname"})}),t?.registration==="closed"&&!n&&o(L,{label:i("registration_key"),children:o("input",{name:"key",required:!0,autocomplete:"off"})})]})}var zb={day:86400,hour:3600,minute:60,second:1},Nb=200,Gt=({game:e,options:t,turn_seconds:n,rated:r,sealed:a})=>({game:e,options:t,turn_seconds:n,rated:r,sealed:!!a});function Nc(e){let[t,n]=Object.entries(zb).find(([,r])=>e%r===0)??["second",1];return new Intl.NumberFormat(Ue,{style:"unit",unit:t,unitDisplay:"long"}).format(e/n)}function uo({options:e,turn_seconds:t,rated:n,sealed:r}){let a=[n?i("rated"):i("casual")];return r&&a.push(i("term_sealed")),"deals"in e&&a.push(e.deals?i("count_of_deals",{count:e.deals}):i("no_fixed_length")),"cappotto"in e&&e.cappotto==="double"&&a.push(i("all_nine_tricks_double_the_stakes")),"max_turns"in e&&e.max_turns!==Nb&&a.push(i("at_most_turns_turns",{turns:e.max_turns})),"payouts"in e&&a.push(i("with_house_rules")),a.push(t?i("time_a_move",{time:Nc(t)}):i("no_clock")),a.join(", ")}var ht=({creator:e,sealed:t,round:n})=>e==="matchmaker"&&!!t&&!n;var Vr=15,Dc=oe("mazzo.seek",""),jm=oe("mazzo.sought",{}),Fc=async()=>C.get()?(await g(v.GET("/v1/seeks"))).items:[],qc=async()=>(await g(v.GET("/v1/tables",{params:{query:{player:"me",status:"playing",limit:100}}}))).items,Um=(e,t)=>g(v.GET("/v1/seeks/{seek}",{params:{path:{seek:e},query:{wait:t,keep_for:Vr}},fetch:n=>xe.send(n,{patienceMs:0})}));async function _o(e){try{await g(v.DELETE("/v1/seeks/{seek}",{params:{path:{seek:e}},keepalive:!0}))}catch(t){if(!X(t,"already_matched"))throw t;return String(t.problem.values?.table)}}var Hm=async()=>Dc.get()&&_o(Dc.get()).catch(ae("not_found","unauthenticated"));async function Db(e){let t=await Fc();if(t.length){let c=i("you_are_already_looking");if(!await D(i("replace_your_other_search"),c,i("replace_the_search")))return location.hash;let d=(await Promise.all(t.map(({id:u})=>_o(u)))).find(Boolean);if(d)return M(`tables/${d}`)}let n=e&&(await qc()).find(c=>c.rated);if(!n)return;let[r,a]=[i("go_to_that_game"),i("look_for_another")],s=i("its_clock_keeps_running"),l=await D(i("you_are_in_a_rated"),s,a,r);if(l!==a)return l?M(`tables/${n.id}`):location.hash}async function Yr(e,t){let n=await Db(e.rated);if(n)return n;let r={...e,deck:t,keep_for:Vr,entropy:cn("entropy of a seek")},{id:a,table:s}=await g(v.POST("/v1/seeks",{body:r}));return Dc.set(a),jm.set({game:e.game,deck:t}),s?M(`tables/${s}`):M(`find/${a}`,{deck:t})}async function Wm(e){let{game:t,deck:n}=jm.get();if(e.game==="mei"&&t!=="mei")return ie("find",{game:"mei",rated:String(e.rated)});location.assign(await Yr(Gt(e),e.game==="mei"?n:void 0))}async function Fb(e){let[t,n]=await Promise.all([wt(),qc()]).catch(ae("unauthenticated"))??[],r=[n?.some(({turn_seconds:u})=>u)&&i("you_are_in_a_game"),i("this_browsers_token_ends_wherever"),i("the_evidence_is_erased",{failed:it.get().length>0})].filter(Boolean).join(" "),a=t?.items.filter(u=>ut(u)&&!u.current)??[],s=co(t);if(!ut(qt(t))||t?.has_passkey||s&&a.length)return!!await D(e,r,i("sign_out"));let l=a.length?i("only_other_devices",{devices:Nn(a.map(u=>i("quoted",{text:_t(u)}))),count:a.length}):i("no_other_device",{hasCode:s}),c=i("get_a_recovery_code_first"),d=await D(e,`${l} ${r}`,c,i("sign_out_anyway"));return d===c?jo(t,i("saved_so_sign_out")):!!d}function Gm(){if(!navigator.onLine)throw new ce("no_answer","")}async function Ho(e=i("sign_out_question")){try{if(Gm(),await Hm(),!await Fb(e))return!1;Gm(),await zo("current")}catch(t){if(!(t instanceof ce))throw t;let n=i("this_browser_can_forget");if(!await D(i("the_server_did_not_answer"),n,i("forget_it_here")))return!1}return Io(),!0}function Bc(e){let t={"Idempotency-Key":cn("a sign-in")};return g(v.POST("/v1/sessions",{params:{header:t},body:{...e,name:As()}}))}async function Is({recovered:e,...t}){let n=C.get(),r=i("switch_accounts",{name:$(n?.name??""),other:$(t.name)});if(!(n&&n.id!==t.id&&!await Ho(r)))return C.set(t),e&&await qm(),i("signed_in_as_name",{name:$(t.name)})}async function qb(e){let t=zc(e("secret"));try{return await Is(await Bc({code:t}))}catch(n){let a=X(n,"unauthenticated")&&/^[!-~]+$/.test(t)&&(await v.GET("/v1/players/me",{headers:{Authorization:`Bearer ${t}`}})).data;if(!a)throw n;return Is({...a,token:t})}}async function Bb(e,t){let n=C.get(),r=n&&e.startsWith(n.id),a=qt(r&&await wt().catch(ae("unauthenticated"))||void 0),s;if(!a||!(t||ut(a))){let l=await Bc({code:e});if(s=await Is(l),!s){let c={Authorization:`Bearer ${l.token}`};return await v.DELETE("/v1/players/me/tokens/{token}",{params:{path:{token:"current"}},headers:c}),location.replace("#/")}}return t?location.replace(M(`tables/${encodeURIComponent(t)}`)):Os(),s}function Km({query:e}){let[t,n]=O(),r=a=>A(()=>Bb(a,e.get("table")).catch(s=>{throw n(s instanceof ce?a:void 0),s}));return G(()=>{let a=e.get("code");e.delete("code"),jt("sign-in"),a&&r(a)},[e]),t?o("section",{class:"panel narrow",children:[o(U,{children:i("the_link_has_not_signed")}),o("button",{type:"button",class:"primary",onClick:()=>r(t),children:i("try_again")})]}):o(Me,{children:o("section",{class:"panel narrow",children:[o(U,{children:i("you_are_signed_in")}),o("a",{href:"#/",children:i("go_to_the_lobby")})]})})}function Me({children:e,why:t,after:n}){let[r,a]=[C.use(),Uo()];return r?e:o("section",{class:"panel narrow",children:[o(U,{children:a?.private?i("this_server_is_private"):i("who_is_playing")}),a?.private&&o("p",{children:i("about_a_private_server")}),t,o("form",{class:"row end",onSubmit:Z(Fe),children:[o(qe,{}),o("button",{type:"submit",class:"primary",children:i("continue")})]}),o("h2",{children:i("played_here_before")}),o(po,{}),n]})}var po=()=>o(k,{children:[o(Oc,{children:o("button",{type:"button",onClick:()=>A(async()=>Is(await Bc({passkey:await Dm()}))),children:i("sign_in_with_a_passkey")})}),o("p",{children:i("on_a_device")}),o("form",{class:"row end",onSubmit:Z(qb),children:[o(L,{label:i("recovery_code_or_token"),children:o("input",{name:"secret",type:"password",required:!0,autocomplete:"current-password"})}),o("button",{type:"submit",children:i("sign_in")})]})]});var jb=5e3;async function jc(e){let{response:t}=await new sn(".").raw.GET("/v1/players/{player}/ratings",{params:{path:{player:e}}});return t.status===404}async function Ub(){let e=C.get();if(!e)return;let t=await g(v.GET("/v1/players/me")).catch(ae("unauthenticated"));if(!t)return{token:e.token,deleted:await jc(e.id)};fm(t),t.name!==e.name&&C.get()===e&&C.set({...e,name:t.name})}function Vm(e){let t=P(Ub,[e?.token],jb).value;return t?.token===e?.token?t:void 0}var Ym=({me:e,deleted:t})=>o("section",{class:"panel narrow",children:[o(U,{children:t?i("this_account_has_been_deleted"):i("this_device_is_signed_out")}),!t&&o("p",{children:i("sign_in_has_ended",{name:$(e.name)})}),!t&&o(po,{}),o("p",{children:o("button",{type:"button",class:t?"primary":"",onClick:Io,children:i("go_on_without_it")})})]});async function Hb(e){let t=o(k,{children:[o("p",{children:i("your_name_decks_and_tokens")}),o("p",{children:i("the_evidence_is_erased",{failed:it.get().length>0})}),o("p",{children:i("you_leave_your_books_so")})]});if(await D(i("delete_your_account"),t,i("delete_it_for_good")))return await g(v.DELETE("/v1/players/me")).catch(async n=>{if(!(X(n,"unauthenticated")&&await jc(e.id)))throw n}),Io(),i("your_account_is_deleted")}function Zm({me:e}){let{value:t,error:n,reload:r}=P(wt,[],Ft),a=qt(t),s=!!a?.scopes.includes("account"),l=hs()?.name_locked;async function c(d){return C.set({...e,...await g(v.PATCH("/v1/players/me",{body:{name:d("name")}}))}),i("renamed")}return o("div",{class:"columns",children:[o("div",{children:[o("section",{class:"panel",children:[o(U,{tab:i("account"),children:$(e.name)}),o(B,{error:n}),t&&!s&&o("p",{children:i("this_browser_was_signed")}),l&&o("p",{class:"aside",children:i("your_name_is_locked")}),s&&!l&&o("form",{class:"row end",onSubmit:Z(c),children:[o(L,{label:i("your_name"),children:o("input",{name:"name",dir:"auto",defaultValue:e.name,required:!0,maxLength:40},e.name)}),o("button",{type:"submit",children:i("rename")})]}),s&&o(Fm,{mayAdd:ut(a)}),ut(a)&&o(k,{children:[o("h2",{class:"later",children:i("recovery_code")}),o("p",{children:i("about_the_recovery_code",{has:co(t)})}),o("button",{type:"button",onClick:()=>A(()=>jo(t).then(r)),children:co(t)?i("replace_my_recovery_code"):i("get_a_recovery_code")})]}),o("h3",{children:i("leaving")}),o("div",{class:"row",children:[o("button",{type:"button",onClick:()=>A(async()=>await Ho()&&i("signed_out")),children:i("sign_out")}),s&&o("button",{type:"button",onClick:()=>A(()=>Hb(e)),children:i("delete_my_account")})]})]}),o(gm,{me:e}),o(pm,{}),s&&o(k,{children:[o(_m,{}),o(hm,{})]})]}),t&&a&&!n&&o("div",{children:[o(Rm,{tokens:t.items,manages:s,reload:r}),s&&o(Pm,{})]})]})}function Uc(){let e=Es();return Cs(e)?o($s,{address:e}):null}function Ms(e){let{value:t,error:n}=P(wt,[]);if(!t)return o(_e,{error:n});let r=qt(t),a=r?.scopes.includes("account")?[...r.scopes,...r.reads.map(s=>`read:${s}`)]:void 0;return o(Wb,{...e,held:a})}function Wb({request:{client:e,scope:t},allow:n,deny:r,children:a,held:s}){let l=t.split(" ").filter(p=>s?.includes(p)),{ticked:c,chosen:d,boxes:u}=ks(l),_=d.includes("read:hands");return o("section",{class:"panel narrow consent",children:[o(U,{tab:i("let_an_app_in"),children:i("name_asks_for_your_account",{name:hn(e)})}),o(Uc,{}),a,e.kind!=="device"&&o("p",{children:i("about_the_client",{kind:e.kind})}),s?o("fieldset",{children:[o("legend",{children:i("it_will_know_your_name",{name:$(C.get()?.name??""),more:u.length>0})}),u]}):o("p",{class:"trouble",children:i("this_browser_was_signed")}),c.includes("money")&&o("p",{class:"trouble",children:i("it_can_lose_your_money")}),_&&e.kind==="application"&&o("p",{children:i("your_seat_will_show_it")}),o("p",{class:"soft",children:i("you_can_end_it_later")}),o("div",{class:"row",children:[o("button",{type:"button",onClick:()=>A(r),children:i("deny")}),s&&o("button",{type:"button",class:"primary",onClick:()=>A(()=>n(c.join(" "))),children:i("allow")})]})]})}var Ls=({allowed:e})=>o("section",{class:"panel narrow",children:[o(U,{children:i("answered_the_client",{allowed:e})}),o("p",{children:i("go_back_to_the_app")}),o("a",{href:"#/account",children:i("account")})]});function Qm({query:e}){let t=()=>g(v.GET("/v1/oauth/request",{querySerializer:()=>String(e)})),{value:n,error:r}=P(async()=>({...await t(),query:e}),[e]),[a,s]=O();if(X(r,"invalid_request"))return o(Gb,{problem:r.problem,query:e});if(n?.query!==e)return o(_e,{error:r});if(a!==void 0)return o(Ls,{allowed:a});async function l(p,m){s(m),location.replace(p)}async function c(p){let m=b=>e.get(b)??"",f={...{client_id:m("client_id"),redirect_uri:m("redirect_uri"),state:m("state")},scope:p,code_challenge:m("code_challenge"),code_challenge_method:"S256"};await l((await g(v.POST("/v1/oauth/consents",{body:f}))).redirect_to,!0)}let[d,u]=[hn(n.client),()=>l(n.deny_to,!1)],_=o("p",{children:o("button",{type:"button",onClick:u,children:i("go_back_without_signing_in")})});return n.error?o("section",{class:"panel narrow",children:[o(U,{children:i("this_sign_in_cannot_go_on")}),o("p",{children:i("the_client_asked_wrongly",{name:d,error:n.error})}),_]}):o(Me,{why:o("p",{children:i("name_asks_for_an_account",{name:d})}),after:_,children:o(Ms,{request:n,allow:c,deny:u})})}function Gb({problem:e,query:t}){let[n="",[r]=[]]=Object.entries(e.errors??{})[0]??[];return o("section",{class:"panel narrow",children:[o(U,{children:i("this_sign_in_cannot_go_on")}),o("p",{children:i("the_client_cannot_be_trusted")}),o("p",{class:"trouble",children:[o("code",{children:[n,"=",t.getAll(n).join(" ")]}),o("br",{}),r]}),o("a",{href:"#/",children:i("go_to_the_lobby")})]})}var Jm=({query:e})=>o(Me,{why:o("p",{children:i("a_device_asks_for_an_account")}),children:o(Kb,{given:e.get("user_code")??""},e)});function Kb({given:e}){let[t,n]=O(),[r,a]=O();async function s(c){n({...await g(v.GET("/v1/oauth/device-request",{params:{query:{user_code:c}}})),code:c})}if(G(()=>t&&jt("device",{user_code:t.code}),[t]),G(()=>{e&&A(()=>s(e))},[]),r!==void 0)return o(Ls,{allowed:r});if(!t)return o("form",{class:"panel narrow",onSubmit:Z(c=>s(c("code"))),children:[o(U,{children:i("enter_a_devices_code")}),o(Uc,{}),o("div",{class:"row end",children:[o(L,{label:i("the_code_that_it_shows"),children:o("input",{name:"code",defaultValue:e,required:!0,maxLength:20,placeholder:"BCDF-GHJK",autocomplete:"off",autocapitalize:"characters",spellcheck:!1})}),o("button",{type:"submit",class:"primary",children:i("continue")})]})]});let l=async(c,d)=>{await g(v.POST("/v1/oauth/device-consents",{body:{user_code:t.code,approved:c,scope:d}})),jt("device"),a(c)};return o(Ms,{request:t,allow:c=>l(!0,c),deny:()=>l(!1),children:[o("p",{class:"user-code",children:t.code.toUpperCase().replace(/[^A-Z]/g,"").replace(/^.{4}/,"$&-")}),o("p",{class:"trouble",children:i("only_your_own_device")})]})}function Xm({children:e}){let[t,n]=[C.use(),Uo()],r=!t&&!!n?.private;return G(()=>Ps.set(r?location.hash:""),[r]),!t&&n===void 0?o(_e,{}):r?o(Me,{children:e}):e}async function Vb(){let e=Wt.get();await Ho()&&Wt.set(e)}function eh({query:e}){let[t,n]=[C.use(),Wt.use()||e.get("code")],[r,a]=O("");mr(()=>{let l=e.get("code");l&&(e.delete("code"),jt("join"),Wt.set(l),a(""))},[e]),G(()=>{t&&!n&&Os()},[t,n]);async function s(l){await Fe(l).catch(c=>{if(!X(c,"forbidden"))throw c;a(c.message)})}return n?o("section",{class:"panel narrow",children:[o(U,{children:i("you_are_invited")}),t?o(k,{children:[o("p",{children:i("invited_while_signed_in",{name:$(t.name)})}),o("div",{class:"row",children:[o("button",{type:"button",class:"primary",onClick:()=>Wt.set(""),children:i("keep_this_account")}),o("button",{type:"button",onClick:()=>A(Vb),children:i("sign_out_and_join")})]})]}):o(k,{children:[o("p",{children:i("about_an_invitation")}),o("form",{class:"row end",onSubmit:Z(s),children:[o(qe,{}),o("button",{type:"submit",class:"primary",children:i("join_this_server")})]}),o("h2",{children:i("played_here_before")}),o(po,{})]})]}):o(Me,{why:r&&o("p",{class:"trouble",role:"alert",children:r}),children:null})}var zs;function Ds(){return P(()=>(zs??=g(v.GET("/v1/currencies")).then(({items:e})=>new Map(e.map(t=>[t.code,t.decimals]))),zs.catch(()=>{zs=void 0}),zs),[]).value}var Ns="XXX",lt=(e,t=2)=>e===Ns?i("points",{count:t}):e,Fs=(e,t)=>new Intl.NumberFormat(ln,t).format(e);function Oe(e,{currency:t,decimals:n},r=!1){let a={minimumFractionDigits:n,maximumFractionDigits:n},s=Fs(`${e}e-${n}`,{...a,signDisplay:r?"exceptZero":"auto"});return $(`${s.replace("-","\u2212")}\xA0${lt(t,Math.abs(e))}`)}function St(e,t,n=!1){let r={side:e?e<0?"debt":"credit":"square",amount:Oe(Math.abs(e),t)};return n?i("my_balance",r):i("a_balance",r)}function nh(e){let t=[...Fs(9876543210,{useGrouping:!1})].reverse();return[...e].map(r=>t.includes(r)?t.indexOf(r):r).join("").trim().replace(/\s/g," ").replace(/’/g,"'")}function th(e){let t=e.replace(/\D/g,"");return e===t||e===nh(Fs(BigInt(t),{useGrouping:"always"}))}function fn(e,{currency:t,decimals:n}){let r=nh(e),[,a="",s=""]=th(r)?["",r]:r.match(/^(.*)[.,٫](\d*)$/)??[],l=Number(a.replace(/\D/g,"")+s.padEnd(n,"0"));if(!th(a)||s.length>n||!l||!Number.isSafeInteger(l)){let c=Fs(1250.5,{minimumFractionDigits:n,maximumFractionDigits:n});throw new Error(i("not_an_amount",{unit:lt(t),decimals:n,example:c}))}return l}function Ge({amount:e,currency:t,sign:n}){let r=Ds()?.get(t);return o(k,{children:r===void 0?"\u2026":Oe(e,{currency:t,decimals:r},n)})}function qs(){let e=[...Ds()?.keys()??[]].filter(t=>t!=="EUR"&&t!==Ns);return o(L,{label:i("currency"),children:o("select",{name:"currency",children:["EUR",Ns,...e].map(t=>o("option",{value:t,children:t===Ns?i("points_no_money"):t},t))})})}var Q={mediatore:"Mediatore",mei:"Mei"};function Kt({game:e,rated:t,forfeit:n,seats:r,replaced:a,totals:s=[],winners:l=[],by_player:c}){let d=r.flatMap((f,b)=>f?[{...f,seat:b}]:[]),u=new Set(d.filter(({left:f})=>!f).map(({player:f})=>f)),_=[...new Map([...a,...d].map(f=>[f.player,f])).values()].map(({player:f,display_name:b,seat:y})=>({player:f,display_name:b,seat:y,total:(c?c[f]:s[y])??0})),p=_.filter(({player:f})=>u.has(f)||!(t||n)),m=Math.max(...p.map(({total:f})=>f)),h=f=>e==="mei"?l.includes(f.seat):l.length>0&&p.includes(f)&&f.total===m;return _.map(f=>({...f,won:h(f)}))}var mo=e=>Kt(e).filter(({won:t})=>t),ft=e=>Nn(e.map(t=>t?.display_name??""));var Yb=4e3;function xt(e){let t=async n=>e?g(v.GET("/v1/tables",{params:{query:{...e,cursor:n}}})):{items:[],next:null};return tt(`tables ${JSON.stringify(e)}`,t,[nm()],Yb)}var Hc=({player:e})=>e===C.get()?.id,Zb=({to_act:e,you:t,invited:n})=>n.some(Hc)||e.includes(t??-1);function Qb({status:e,seats:t,to_act:n,you:r,invited:a,open_seats:s,paused:l,reason:c}){return e==="finished"?i("how_a_table_ended",{reason:c}):a.some(Hc)?i("your_seat_is_kept"):r===null&&a.length&&a.length===t.filter(d=>!d).length?i("seats_are_kept"):e==="waiting"?i("seats_taken",{count:t.filter(Boolean).length,seats:t.length}):s.length?i("a_seat_is_open"):l?i("paused"):r===null?i("watch"):n.includes(r)?i("your_turn"):i("in_play")}var Wc=e=>[e.hidden&&i("hidden"),e.rated&&i("rated"),mo(e).length&&i("won_by_names",{names:ft(mo(e))}),...e.invited.filter(Hc).map(({invited_by:t})=>i("invited_by",{name:$(t)})),Kt(e).map(t=>t.display_name).join(", ")||i("empty"),V(e.created_at)].filter(Boolean).join(" \xB7 ");function Vt({tables:e,empty:t,below:n}){return e?.length?o("ul",{class:"list",children:e.filter(({id:r},a)=>e.findIndex(s=>s.id===r)===a).map(r=>o("li",{children:[o("a",{href:M(`tables/${r.id}`),children:[o("span",{children:[o("strong",{children:[r.name?`${$(r.name)}: `:"",Q[r.game]]})," ",r.stake&&o(Ge,{...r.stake}),o("small",{children:Wc(r)})]}),o("span",{class:r.status!=="finished"&&Zb(r)?"tag urgent":"tag",children:Qb(r)})]}),n?.(r)]},r.id))}):o("p",{class:"soft",children:e?t:i("loading")})}var pe=({id:e})=>({path:{book:e}}),Bs=e=>Object.fromEntries(e.balances.map(t=>[t.player,t.display_name])),Yt=e=>e.balances.filter(({former:t,deleted:n})=>!t&&!n),js=({deleted:e})=>e?i("tag_for_a_deleted_account"):i("former_member"),Wo=e=>e.max_stake?i("a_stake_is_at_most_amount",{amount:Oe(e.max_stake,e)}):i("a_stake_can_be_any_amount"),Go=e=>e?i("nobody_can_be_made"):i("the_treasurer_can_charge_any"),Us=e=>e?i("book_needs_signatures"):i("book_needs_no_signatures"),Hs=({amounts:e},{deleted:t})=>t.some(n=>n in e);function Zt({amounts:e,from:t="",to:n="",amount:r},a,s){let l=c=>a[c]??i("another_member");return r?i("a_payment",{from:l(t),to:l(n),amount:Oe(r,s)}):Object.entries(e).map(([c,d])=>`${l(c)} ${Oe(d,s,!0)}`).join(" \xB7 ")}function Ws(e,t){return Object.entries(e).some(([r,a])=>a*t>0&&r!==C.get()?.id)?i("that_takes_effect_once_all"):i("that_costs_only_you_so")}var Gc=(e,t)=>Nn(e.map(n=>t[n]??"")),Gs=({waiting_for:e,display_names:t})=>Gc(e,t);function Kc(e,t){let n=i("kind_of_line",{kind:e});return t==="Written off: the account was deleted"?i("written_off"):t?`${n}: ${$(t)}`:n}function Ks({table:e,round:t,forfeit:n,type:r,payment:a,reason:s,note:l}){return n?i("a_tables_forfeit"):e?i("round_round_of_a_table",{round:t}):Kc(r==="reversal"&&a?"payment-reversal":r,s??l)}var Zr=e=>i("reference_to_a_line",{title:Ks(e),time:V(e.at)}),Vs=({id:e,former:t},n)=>t?g(v.GET("/v1/players/me/statement",{params:{query:{tz:ro,book:e,...n}}})):g(v.GET("/v1/books/{book}/statement",{params:{...pe({id:e}),query:{tz:ro,...n}}})),Ys=e=>He(t=>g(v.GET("/v1/books/{book}/proposals",{params:{...pe(e),query:{status:"open",limit:100,cursor:t}}})));async function Ko(e,t){let n=await g(v.POST("/v1/books/{book}/proposals",{params:pe(e),body:t}));return e.reload(),n.status==="open"?i("proposed",{names:Gs(n)}):i("it_is_entered_in_the_book")}function Jb(e,t){if(t==="name")return e.name;let n={maximumFractionDigits:4,useGrouping:!1};return e.max_stake?(e.max_stake/10**e.decimals).toLocaleString(ln,n):""}function oh({book:e,reload:t}){let[n,r]=O({}),a=l=>({name:l,value:n[l]?.typed??Jb(e,l),onInput:c=>r({...n,[l]:{from:e,...n[l],typed:c.currentTarget.value}})});async function s(l){let c={};n.name&&(c.name=l("name")),n.max_stake&&(c.max_stake=l("max_stake")?fn(l("max_stake"),e):null);let d=await g(v.GET("/v1/books/{book}",{params:pe(e)})),u=p=>n[p]&&![n[p].from[p],c[p]].includes(d[p]),_=[u("name")&&i("the_book_is_now_called_name",{name:$(d.name)}),u("max_stake")&&Wo(d)].filter(Boolean).join(" ");if(!(_&&!await D(i("another_device_has_changed_this"),_,i("replace_that_with_mine")))){if(l("needs_consent")){if(!await D(i("always_need_consent"),`${Go(!0)} ${i("this_cannot_be_undone")}`,i("turn_it_on")))return;c.needs_consent=!0}return await g(v.PATCH("/v1/books/{book}",{params:pe(e),body:c})),r({}),t(),i("saved")}}return o("form",{onSubmit:Z(s),children:[o("div",{class:"fields",children:[o(L,{label:i("name"),children:o("input",{dir:"auto",required:!0,maxLength:80,...a("name")})}),o(L,{label:i("highest_stake_in_unit",{unit:lt(e.currency)}),children:o("input",{inputMode:"decimal",placeholder:i("no_limit"),...a("max_stake")})}),!e.needs_consent&&o(Vc,{})]}),o("button",{type:"submit",children:i("save")})]})}var Vc=({on:e})=>o("label",{class:"check",children:[o("input",{type:"checkbox",name:"needs_consent",defaultChecked:e})," ",i("always_need_the_consent")]});var Yc=({book:{id:e,invite:t}})=>t?o(Re,{label:i("invite_link"),text:Ut(`books/${e}`,{invite:t})}):null;function ho(e){let{label:t,of:n,text:r,work:a,done:s}=e,l=n?`${t}: ${n}`:t,c=async()=>await D(l,r,t)&&a().then(()=>s);return o("button",{type:"button","aria-label":l,onClick:()=>A(async()=>await c()||null),children:t})}function rh({book:e,reload:t}){let n={treasurer:C.use()?.id};return o("section",{class:"panel offer",children:[o("h2",{children:i("this_book_needs_a_treasurer")}),o("p",{children:i("its_treasurer_has_deleted_their_account")}),o(ho,{label:i("become_the_treasurer"),text:i("you_then_run_the_book"),work:()=>g(v.PATCH("/v1/books/{book}",{params:pe(e),body:n})).then(t),done:i("you_are_the_treasurer")})]})}function ah({book:e,reload:t}){let n=C.use()?.id,[r,a]=[pe(e),e.treasurer===n],s=c=>g(v.DELETE("/v1/books/{book}/members/{player}",{params:{path:{book:e.id,player:c}}})),l=({player:c,display_name:d,outstanding:u,deleted:_})=>o("div",{class:"row",children:[!_&&o(ho,{label:i("make_treasurer"),of:d,text:i("they_then_run_the_book"),work:()=>g(v.PATCH("/v1/books/{book}",{params:r,body:{treasurer:c}})).then(t),done:i("name_is_the_treasurer",{name:d})}),o(ho,{label:i("remove"),of:d,text:i("they_lose_the_book",{balance:St(u,e)}),work:()=>s(c).then(t),done:i("name_is_removed",{name:d})})]});return o("div",{class:"columns",children:[o("section",{class:"panel",children:[o("h2",{children:i("members")}),o("ul",{class:"list",children:e.balances.map(c=>o("li",{children:[o("strong",{children:c.display_name})," ",c.player===n&&o("span",{class:"tag",children:i("tag_for_you")})," ",c.player===e.treasurer&&!c.deleted&&o("span",{class:"tag gold",children:i("treasurer")}),(c.former||c.deleted)&&o("span",{class:"tag",children:js(c)}),a&&c.player!==n&&!c.former&&l(c)]},c.player))}),a&&Yt(e).length===1?o(ho,{label:i("close_this_book"),text:i("everybody_must_be_square"),work:()=>g(v.DELETE("/v1/books/{book}",{params:r})).then(()=>ie("books")),done:i("the_book_is_closed")}):o(ho,{label:i("leave_this_book"),text:i("you_must_be_square"),work:()=>s("me").then(()=>ie("books")),done:i("you_have_left_the_book")})]}),o("section",{class:"panel",children:[o("h2",{children:i("newcomers")}),o("p",{children:e.closed?i("the_book_is_closed_to_newcomers"):i("anybody_who_has_the_invite")}),o(Yc,{book:e}),a&&o("div",{class:"row",children:[o(ho,{label:i("get_a_new_link"),text:i("any_earlier_link_stops_working"),work:()=>g(v.POST("/v1/books/{book}/invite",{params:r})).then(t),done:i("there_is_a_new_invite_link")}),!e.closed&&o(ho,{label:i("close_to_newcomers"),text:i("nobody_can_join_until"),work:()=>g(v.DELETE("/v1/books/{book}/invite",{params:r})).then(t),done:i("closed_to_newcomers")})]}),o("h2",{class:"later",children:i("settings")}),o("p",{children:[Wo(e)," ",e.treasurer&&Go(e.needs_consent)]}),o("p",{children:Us(e.needs_signatures)}),a&&o(oh,{book:e,reload:t})]})]})}function sh({book:e}){let t=C.use()?.id,n=xt({book:e.id,limit:10});return o("section",{class:"panel",children:[o("h2",{children:i("balances")}),o(kt,{label:i("each_members_balance"),children:o("table",{class:"figures amounts",children:[o("thead",{children:o("tr",{children:[o("th",{scope:"col",children:i("player")}),o("th",{scope:"col",children:i("won")}),o("th",{scope:"col",children:i("balance")})]})}),o("tbody",{children:e.balances.filter(({former:r,deleted:a,won:s,outstanding:l})=>!(r||a)||s||l).map(({player:r,display_name:a,won:s,outstanding:l,former:c,deleted:d})=>o("tr",{children:[o("th",{scope:"row",children:[a," ",r===t&&o("small",{children:[i("tag_for_you")," "]}),r===e.treasurer&&!d&&o("small",{children:i("treasurer")}),(c||d)&&o("small",{children:js({deleted:d})})]}),o("td",{children:Oe(s,e,!0)}),o("td",{children:St(l,e)})]},r))})]})}),o(Yc,{book:e}),o("h3",{children:i("tables")}),n.error?o(B,{error:n.error}):o(Vt,{tables:n.items,empty:i("none_yet")}),o(se,{more:n.more,children:i("show_earlier_tables")})]})}async function Xb(e){let t=i("about_dismissing_a_failure",{kind:e.kind});await D(i("dismiss_this_warning"),t,i("dismiss_the_warning"))&&Yp(e)}async function ew(){if(await D(i("trust_the_servers_new_key"),i("about_trusting_a_new_key"),i("trust_the_new_key")))return await xe.forgetServerKey(),i("the_new_key_is_trusted")}function ih({failure:e,file:t,raised:n}){let{kind:r,id:a,found:s,refused:l}=e,c=qo().id===a,d=ke(null);G(()=>{n&&d.current?.scrollIntoView({block:"nearest"})},[]);let u=s.filter(({code:_},p)=>s.findIndex(m=>m.code===_)===p);return o("div",{ref:d,class:"trouble alarm failure",role:"alert",children:[o("strong",{children:l?i("secret_was_kept_back"):i("a_record_failed_its_check",{kind:r})}),o("ul",{children:u.map(({code:_,version:p})=>o("li",{children:[i("what_was_found",{code:_})," ",p?i("see_event",{version:p}):""]},_))}),l&&o("p",{children:i("after_a_secret_is_kept_back")}),o("p",{children:J("about_the_evidence_file",{command:o("code",{children:"mazzo verify"})})}),o("div",{class:"row",children:[o("button",{type:"button",class:"primary",onClick:()=>A(()=>Zp(e,t)),children:i("download_the_evidence")}),s.some(({code:_})=>_==="server_key_changed")&&o("button",{type:"button",onClick:()=>A(ew),children:i("trust_the_new_key")}),n&&o("button",{type:"button",onClick:()=>A(()=>Xb(e)),children:i("dismiss_the_warning")}),n&&!c&&o("a",{href:r==="table"?M(`tables/${a}`):M(`books/${a}`,{view:"audit"}),children:i("go_to_the_table_or_book",{kind:r})})]})]})}var lh=()=>it.use().map(e=>!e.dismissed&&o(ih,{failure:e,raised:!0},e.name));function fo(e,t){let n=it.use().filter(a=>a.id===e),r=t?.failure;return r&&!n.some(({name:a})=>a===r.name)?[r,...n]:n}function Vo({id:e,check:t}){let n=it.use().flatMap(({name:s,dismissed:l})=>l?[]:[s]),r=fo(e,t),a=r.filter(({name:s})=>!n.includes(s));return o(k,{children:[a.length<r.length&&o("p",{class:"trouble",children:i("see_the_warning_above")}),a.map(s=>o(ih,{failure:s,file:s.name===t?.failure?.name?t.file:void 0},s.name))]})}var tw=100,go=oe("mazzo.unchecked",[]);function ch(e){go.get().includes(e)||go.set([e,...go.get()].slice(0,tw))}async function yo(e,t){let[{kind:n,id:r},a]=[e,C.get()?.id??""],l=await(n==="table"?xe.checkTable(r,{invite:t}):xe.checkBook(r)).catch(Lo("GET")),{file:c,report:d}=l,u=ss(e,c,d?.signers[a]?.unsigned),_=n==="table"&&!c.evidence.commands.length&&u?.found.every(({code:m})=>m==="command_unsigned");return u&&!_&&a===C.get()?.id&&await is(u,c),(u||c.events?.at(-1)?.type==="table_finished")&&go.get().includes(r)&&go.set(go.get().filter(m=>m!==r)),{...l,failure:u}}function dh(e=[]){let t=e.map(({id:n})=>n).filter(n=>go.get().includes(n));G(()=>{for(let n of t)yo({kind:"table",id:n}).catch(()=>{})},[String(t)])}var vo=({of:e})=>o("ul",{class:"sentences",children:e.map(t=>o("li",{children:t},t))});function Yo({check:{report:e,file:t}}){let{player:n,key:r,findings:a}=t.evidence;if(!a.some(({code:l})=>l==="unknown_key"))return null;let s=e?.signers[n??""]?.keys.filter(l=>l!==r)??[];return o("div",{class:"notices unknown-keys",children:[o("p",{children:i("signed_with_unknown_keys",{count:s.length})}),o("ul",{children:s.map(l=>o("li",{children:o("code",{children:l})},l))})]})}function Zo({check:{findings:e}}){let t=e.flatMap(({code:n,failure:r})=>r||n==="unknown_key"?[]:[n]);return[...new Set(t)].map(n=>o("p",{class:"soft",children:i("what_was_remarked",{code:n})},n))}var Zc=({report:e})=>e.deals==="sealed"?o("strong",{class:"deals sealed",children:i("the_deals_were_sealed")}):o("strong",{class:"deals",children:i("the_deals_were_not_sealed")});function uh({table:{id:e,round:t},invite:n}){let{value:r,error:a,reload:s}=P(()=>yo({kind:"table",id:e},n),[e]),l=fo(e,r).length>0;return o("div",{class:"checked",children:[o(Vo,{id:e,check:r}),a?o("p",{class:"notices",role:"status",children:[i("the_record_was_not_checked")," ",a.message," ",o("button",{type:"button",onClick:s,children:i("try_again")})]}):!r&&t>0&&o("p",{class:"soft",children:i("checking")}),r?.report&&!l&&t>0&&o("details",{children:[o("summary",{children:[i("this_browser_checked_the_record")," ",o(Zc,{report:r.report})]}),o(vo,{of:r.report.verdict}),o(Zo,{check:r})]}),r&&o(Yo,{check:r})]})}var Zs=({of:e})=>e?o("ul",{class:"findings",children:e.map(({ok:t,detail:n})=>o("li",{class:t?"":"trouble",children:[o("strong",{children:t?i("passed"):i("failed")})," ",n]},n))}):o("p",{children:i("checking")});function _h({id:e,check:t,invite:n}){let{report:r}=t,{value:a,error:s}=P(()=>g(v.GET("/v1/tables/{table}/audit",{params:un(e,n),fetch:oo})),[e]),l=fo(e,t).flatMap(u=>u.found),c=l.every(({code:u})=>u==="command_unsigned"),d=!r?.ok||a?.ok===!1;return o("section",{class:"panel proof",children:[o("h2",{children:i("what_is_proved")}),o(Vo,{id:e,check:t}),r&&!d&&c&&o(k,{children:[!l.length&&o("p",{children:o(Zc,{report:r})}),o(vo,{of:r.verdict})]}),o(Yo,{check:t}),a?.ok===!1&&o("p",{class:"trouble",children:i("the_servers_audit_failed")}),a&&!d&&c&&o("p",{children:i("the_server_finds_the_moves_legal")}),o(B,{error:s}),a?.notes.map(u=>o("p",{children:u},u)),o("details",{open:d,children:[o("summary",{children:i("the_checks")}),o("h3",{children:i("checked_by_this_browser")}),o(Zs,{of:r?.checks??[]}),o(Zo,{check:t}),o("h3",{children:i("the_servers_audit")}),o(Zs,{of:a?.checks}),a&&!d&&o(vo,{of:a.verdict})]}),o("p",{children:J("how_to_verify_a_table",{command:o("code",{children:"mazzo verify"})})}),o("div",{class:"row",children:[o("button",{type:"button",onClick:()=>A(()=>st(`v1/tables/${e}/export`,n)),children:i("download_the_export")}),o("a",{class:"button",href:"static/verify.html",download:"mazzo-verify.html",children:i("download_the_verifier")})]})]})}function ph({book:e,changes:t}){if(!t.length)return null;let n=Bs(e);return o(k,{children:[o("h3",{children:i("when_a_key_changed")}),o("p",{class:"soft",children:i("about_key_changes")}),o("ul",{class:"list key-changes",children:t.toReversed().map(({player:r,key:a,at:s,table:l})=>o("li",{children:[i("began_to_use_a_key",{name:n[r]??i("another_member"),time:V(s)})," ",l&&o("a",{href:M(`replays/${l}`),children:i("go_to_the_table_or_book",{kind:"table"})}),o("small",{children:o("code",{children:a})})]},`${r} ${a}`))})]})}function mh({book:e}){let{value:t,error:n}=P(()=>g(v.GET("/v1/books/{book}/audit",{params:pe(e),fetch:oo})),[e.id]),r=P(()=>yo({kind:"book",id:e.id}),[e.id]),a=fo(e.id,r.value).length>0,s=t?.ok&&!t.unchecked;return o("section",{class:"panel narrow proof",children:[o("h2",{children:i("is_the_book_right")}),o("h3",{children:i("checked_by_this_browser")}),o(Vo,{id:e.id,check:r.value}),!r.value&&!r.error&&o("p",{children:i("checking")}),r.value&&o(k,{children:[!a&&o("p",{children:i("the_book_agrees_with_this_browser")}),o(Yo,{check:r.value}),o(Zo,{check:r.value})]}),o(B,{error:r.error}),o("h3",{children:i("the_servers_audit")}),!t&&!n&&o("p",{role:"status",children:i("checking_every_line_and_every_table")}),t&&o(k,{children:[!s&&o("p",{class:"trouble",children:i("book_is_not_proved")}),o(vo,{of:t.verdict}),o("details",{open:!s,children:[o("summary",{children:i("the_checks")}),o(Zs,{of:t.checks})]}),t.notes.map(l=>o("p",{children:l},l)),o(ph,{book:e,changes:t.key_changes})]}),o(B,{error:n}),o("p",{children:J("how_to_verify_a_book",{command:o("code",{children:"mazzo verify --complete"})})}),o("div",{class:"row",children:[o("button",{type:"button",onClick:()=>A(()=>st(`v1/books/${e.id}/bundle`)),children:i("download_the_bundle")}),o("button",{type:"button",onClick:()=>A(()=>st(`v1/books/${e.id}/receipt`)),children:i("download_a_receipt")})]})]})}var nw=50,ow={xlsx:i("download_spreadsheet"),csv:i("download_csv")},Qs=(e,{names:t})=>({...e.display_names,...t}),Js=({url:e,range:t})=>o("div",{class:"row",children:Object.entries(ow).map(([n,r])=>o("button",{type:"button",onClick:()=>A(()=>st(`${e}?${new URLSearchParams({...t,tz:ro,format:n})}`)),children:r},n))});function Xs({ledger:e,version:t}){let[n,r]=We("period",{from:"",to:""}),a=Object.fromEntries(Object.entries(n).filter(([,s])=>s));return o("section",{class:"panel statement",children:[o("h2",{children:i("statement")}),o("div",{class:"row end",children:[["from","to"].map(s=>o(L,{label:s==="from"?i("from"):i("until"),children:o("input",{type:"date",value:n[s],onChange:l=>r({...n,[s]:l.currentTarget.value})})},s)),e.former?o(Js,{url:"v1/players/me/statement",range:{...a,book:e.id}}):o(Js,{url:`v1/books/${e.id}/statement`,range:a})]}),o(lw,{ledger:e,version:t,range:a},n)]})}function rw({ledger:e,version:t},n){let[r,a]=O([]),[s,l]=O(null),[c,d]=O(),u=y=>Vs(e,{...n,...y}),_=y=>a(w=>[...new Map([...w,...y].map(E=>[E.version,E])).values()].sort((E,x)=>x.version-E.version));async function p(y){let w=await u({order:"newest",limit:nw,cursor:y});return _(w.items),d(w),l(w.next),w}let[m,h]=We(`lines ${n.from} ${n.to}`,1),f=async y=>_(await He(w=>u({from:y,cursor:w}))),{error:b}=P(()=>r[0]&&!n.from&&!n.to?f(r[0].at):Fr(p,m).then(()=>{}),[t]);return{lines:r,ends:c,error:b,more:s?()=>A(()=>p(s).then(()=>h(m+1))):void 0}}var hh=(e,t)=>`${Zr(t)}: ${Zt(t,Qs(t,e),e)}.`;async function aw(e,t){let n=`${hh(e,t)} ${i("you_ask_to_undo_it")} ${Ws(t.amounts,1)}`,r=await Do(i("dispute_this_line"),n,i("dispute_it"),{label:i("what_is_wrong_with_it"),maxLength:200});if(r!==void 0)return Ko(e,{kind:"reversal",line:t.id,reason:r||i("no_reason_given")})}function sw({ledger:e,reversal:t,shown:n}){let r={book:e.id,proposal:t.id},a=()=>g(v.GET("/v1/books/{book}/proposals/{proposal}",{params:{path:r}})),s=P(async()=>n?void 0:a(),[]).value,l=n??s?.disputed_line;return l?o("small",{children:i("undoes_line",{line:Zr(l)})}):null}async function iw(e,t){let n=`${hh(e,t)} ${i("that_will_be_owed_again")}`;if(!await D(i("reverse_this_payment"),n,i("reverse_it")))return;let r={book:e.id,payment:t.id};return await g(v.POST("/v1/books/{book}/payments/{payment}/reversal",{params:{path:r}})),e.reload(),i("the_payment_is_reversed")}function lw({range:e,...t}){let[n,{ledger:r}]=[C.use()?.id??"",t],{lines:a,ends:s,more:l,error:c}=rw(t,e),d=new Set(a.map(({reverses:_})=>_));function u(_){if(_.reversed||d.has(_.id))return o("span",{class:"tag",children:i("reversed")});if(r.proposals.some(m=>m.line===_.id))return o("span",{class:"tag urgent",children:i("disputed")});if(r.closedForGood||Hs(_,r))return null;let p=_.type==="payment"&&!r.former&&r.mayEnter(_.from,_.to);return _.type!=="reversal"&&(p||!!_.amounts[n])&&o("button",{type:"button",onClick:()=>A(()=>(p?iw:aw)(r,_)),children:p?i("reverse"):i("dispute")})}return o(k,{children:[o(B,{error:c}),s&&(e.from||e.to)&&o(cw,{...s,ledger:r}),o("ul",{class:"list",children:a.map(_=>o("li",{class:"row spread",children:[o("div",{children:[o("strong",{children:o(dw,{line:_})}),o("small",{children:[V(_.at),_.entered_by&&i("by_name",{name:Qs(_,r)[_.entered_by]}),_.approved_by.length>0&&i("approved_by_names",{names:Gc(_.approved_by,Qs(_,r))}),_.game&&Q[_.game],_.played_at&&i("played_on_date",{date:ao(_.played_at)})].filter(Boolean).join(" \xB7 ")}),_.reverses&&o(sw,{ledger:r,reversal:_,shown:a.find(({id:p})=>p===_.reverses)}),Zt(_,Qs(_,r),r)]}),u(_)]},_.id))}),o(se,{more:l,children:i("show_earlier_lines")})]})}var cw=({opening:e,closing:t,ledger:n})=>o(kt,{label:i("balances_at_both_ends"),children:o("table",{class:"figures amounts",children:[o("thead",{children:o("tr",{children:[o("th",{scope:"col",children:i("player")}),o("th",{scope:"col",children:i("opening")}),o("th",{scope:"col",children:i("closing")})]})}),o("tbody",{children:t.map(({player:r,outstanding:a},s)=>o("tr",{children:[o("th",{scope:"row",children:n.names[r]??i("you")}),o("td",{children:St(e[s]?.outstanding??0,n)}),o("td",{children:St(a,n)})]},r))})]})}),dw=({line:e})=>e.table?o("a",{href:e.forfeit?M(`tables/${e.table}`):M(`replays/${e.table}`,{round:e.round}),children:Ks(e)}):Ks(e);var ei=()=>He(e=>g(v.GET("/v1/books",{params:{query:{cursor:e,limit:100}}}))),uw=1e4,_w=20,Qc=e=>g(v.GET("/v1/players/me/balances",{params:{query:{...e,limit:_w}}}));function gh(e){let t=ke([]);async function n(r){let{balances:a,books:s,next:l}=await Qc({cursor:r,waiting:e});return t.current=a,{items:s,next:l??null}}return{...tt("books",n,[],uw),totals:t.current}}var yh=({books:e})=>o("ul",{class:"list",children:e.map(t=>o("li",{children:o("a",{href:M(`books/${t.book}`),children:[o("span",{children:[o("strong",{children:$(t.name)}),o("small",{children:[t.former&&`${t.has_members?i("no_longer_a_member"):i("closed")} \xB7 `,St(t.outstanding,t,!0)]})]}),t.proposals_waiting>0&&o("span",{class:"tag urgent",children:i("proposals_waiting_to_approve",{proposals_waiting:t.proposals_waiting})})]})},t.book))});function vh(){let{items:e,more:t}=gh(!0);return e?.length?o("section",{class:"panel",children:[o("h2",{children:i("waiting_for_your_approval")}),o(yh,{books:e}),o(se,{more:t,children:i("older_books")})]}):null}var fh=(e,t)=>o("strong",{children:o(Ge,{amount:Math.abs(e),currency:t})});function bh(){let{items:e=[],totals:t,more:n,error:r}=gh();async function a(s){let l={name:s("name"),currency:s("currency"),needs_consent:!!s("needs_consent"),needs_signatures:!!s("needs_signatures")};ie(`books/${(await g(v.POST("/v1/books",{body:l}))).id}`)}return o("div",{class:"columns",children:[o("section",{class:"panel",children:[o(U,{children:i("my_books")}),o("p",{class:"soft",children:i("a_book_is_a_groups")}),o(B,{error:r}),t.filter(({outstanding:s})=>s).map(({currency:s,outstanding:l})=>o("p",{children:l<0?J("in_all_you_owe_amount",{amount:fh(l,s)}):J("in_all_you_are_owed_amount",{amount:fh(l,s)})},s)),o(yh,{books:e.filter(s=>!s.former||s.outstanding||s.proposals_waiting)}),n&&o("p",{children:o(se,{more:n,children:i("older_books")})}),e.length>0&&o(k,{children:[o("h2",{children:i("my_lines_in_all_my_books")}),o(Js,{url:"v1/players/me/statement"})]})]}),o("form",{class:"panel",onSubmit:Z(a),children:[o("h2",{children:i("open_a_book")}),o("div",{class:"fields",children:[o(L,{label:i("name"),children:o("input",{name:"name",dir:"auto",required:!0,maxLength:80,placeholder:i("thursday_club")})}),o(qs,{})]}),o(Vc,{on:!0}),o("p",{class:"soft",children:i("about_consent")}),o("label",{class:"check",children:[o("input",{type:"checkbox",name:"needs_signatures"})," ",i("need_signatures")]}),o("p",{class:"soft",children:i("about_needing_signatures")}),o("button",{type:"submit",class:"primary",children:i("open_book")})]})]})}function wh(e){throw X(e,"not_found")?new Error(i("that_invite_link_does_not_work")):e}function Qr({id:e,invite:t,joined:n,otherwise:r}){let a={...pe({id:e}),header:{Invite:t}},{value:s,error:l}=P(()=>g(v.GET("/v1/books/{book}/invitation",{params:a})).catch(wh),[t]);async function c(u){await Fe(u),await g(v.POST("/v1/books/{book}/members",{params:pe({id:e}),body:{invite:t}})).catch(wh),n?.()}if(l&&r)return r;if(!s)return o(_e,{error:l});let d={count:s.members,currency:lt(s.currency),treasurer:$(s.treasurer_name)};return o("section",{class:"panel narrow",children:[o(U,{children:i("invitation_to_a_book",{name:$(s.name)})}),o("p",{children:[i("facts_of_a_book",d)," ",Wo(s)," ",Go(s.needs_consent)]}),o("p",{children:Us(s.needs_signatures)}),o("p",{class:"soft",children:i("what_a_book_is")}),o("form",{class:"row end",onSubmit:Z(c),children:[o(qe,{}),o("button",{type:"submit",class:"primary",children:i("join_the_book")})]}),!C.get()&&o(k,{children:[o("h2",{children:i("played_here_before")}),o(po,{})]})]})}var pw=50;async function ti(e,t){let n=d=>Object.keys({...t,...d.amounts}).every(u=>t[u]===d.amounts[u]),[r,{items:a}]=await Promise.all([Ys(e),Vs(e,{order:"newest",limit:pw})]),s=a.find(d=>n(d)&&d.type!=="reversal"&&!d.reversed),l=r.some(n)?i("the_same_is_already_waiting"):s&&i("the_same_was_entered_on_time",{time:V(s.at)}),c=Gp(`/books/${e.id}/`)?i("repeat_of_an_attempt"):i("counts_twice");return l&&o("p",{class:"trouble",children:[l," ",c]})}function kh({book:e,ledger:t}){let[n,r]=O(!0),a=Yt(e);async function s(l){let c={};for(let{player:h,display_name:f}of a){let[b,y]=["won","lost"].map(w=>l(`${w} ${h}`).replace(/^[0.,]+$/,""));if(b&&y)throw new Error(i("fill_in_what_name_won",{name:f}));(b||y)&&(c[h]=b?fn(b,e):-fn(y??"",e))}let d=Object.values(c).reduce((h,f)=>h+f,0);if(!Object.keys(c).length)throw new Error(i("fill_in_who_won"));if(d){let h={amount:Oe(Math.abs(d),e),moreWon:d>0};throw new Error(i("wins_and_losses_differ",h))}let u=o(k,{children:[await ti(t,c),o("p",{children:[Zt({amounts:c},t.names,e),". ",Ws(c,-1)]})]});if(!await D(i("propose_this"),u,i("propose_it")))return;let _={amounts:c,reason:l("reason"),played_at:l("played_at")||void 0},p=l("game")||void 0,m=await Ko(t,n?{kind:"result",game:p,..._}:{kind:"adjustment",..._});return ie(`books/${e.id}`),m}return o("form",{class:"panel narrow",onSubmit:Z(s),children:[o("h2",{children:i("a_game_played_elsewhere")}),o("div",{class:"fields pairs",children:[o(L,{label:i("what_it_was"),children:o("select",{name:"game",onChange:l=>r(l.currentTarget.value!=="adjustment"),children:[Object.entries(Q).map(([l,c])=>o("option",{value:l,children:c},l)),o("option",{value:"",children:i("another_game")}),o("option",{value:"adjustment",children:i("no_game")})]})}),o(L,{label:i("when"),children:o("input",{name:"played_at",type:"date"})})]}),o(L,{label:i("description"),children:o("input",{name:"reason",dir:"auto",required:!0,maxLength:200,placeholder:i("at_annas_kitchen_table")})}),o("table",{class:"figures entry",children:[o("thead",{children:o("tr",{children:[o("th",{scope:"col",children:i("in_unit",{unit:lt(e.currency)})}),o("th",{scope:"col",children:i("won")}),o("th",{scope:"col",children:i("lost")})]})}),o("tbody",{children:a.map(({player:l,display_name:c})=>o("tr",{children:[o("th",{scope:"row",children:c}),["won","lost"].map(d=>o("td",{children:o("input",{name:`${d} ${l}`,"aria-label":i("won_or_lost_by",{name:c,way:d}),inputMode:"decimal"})},d))]},l))})]}),o("button",{type:"submit",class:"primary",children:i("propose")})]})}async function Th(e,t){let n=Zt({...t,amounts:{}},e.names,e),r=await ti(e,{[t.from]:t.amount,[t.to]:-t.amount}),a=l=>o(k,{children:[r,o("p",{children:l})]});if(!e.mayEnter(t.to,t.from)){let l=i("counts_once_confirmed",{what:n,name:e.names[t.to]});return await D(i("ask_for_this_to_be_confirmed"),a(l),i("ask"))?Ko(e,{kind:"payment",...t}):null}if(!await D(i("record_this_payment"),a(`${n}.`),i("record_it")))return;let s=await g(v.POST("/v1/books/{book}/payments",{params:pe(e),body:t}));return e.reload(),i("recorded_on_time",{time:V(s.at),what:n})}async function mw(e,t){let{names:n}=e,r={from:n[t.from],to:n[t.to],amount:Oe(t.amount,e)},a=i("about_a_write_off",r);if(await D(i("write_off_this_debt"),a,i("write_it_off")))return await g(v.POST("/v1/books/{book}/write-offs",{params:pe(e),body:t})),e.reload(),i("the_debt_is_written_off")}function Jc({ledger:e}){let t=C.use()?.id,{names:n,transfers:r,deleted:a}=e,s=Object.keys(n).filter(p=>!a.includes(p)),l=r.find(({from:p,to:m})=>(p===t||m===t)&&s.includes(p)&&s.includes(m));async function c(p,m){let h=fn(p("amount"),e),f=await Th(e,{from:p("from"),to:p("to"),amount:h,note:p("note")||void 0});return f&&m.reset(),f}let d=(p,m,h)=>o(L,{label:m,children:o("select",{name:p,children:s.toSorted((f,b)=>+(b===h)-+(f===h)).map(f=>o("option",{value:f,children:n[f]},f))})}),u=({from:p,to:m})=>e.proposals.reduce((h,f)=>h+(f.kind==="payment"&&f.from===p&&f.to===m?f.amount??0:0),0);function _(p){let{from:m,to:h}=p;if(a.includes(m)||a.includes(h))return(a.includes(h)?m===t||e.isTreasurer:e.mayEnter(h,m))?o("button",{type:"button",onClick:()=>A(()=>mw(e,p)),children:i("write_off")}):o("span",{class:"tag",children:i("deleted_account")});let f={...p,amount:p.amount-u(p)};return f.amount<=0?o("span",{class:"tag",children:i("to_be_confirmed")}):(m===t||e.mayEnter(h,m))&&o("button",{type:"button",class:"primary",onClick:()=>A(()=>Th(e,f)),children:m===t?i("i_have_paid"):i("mark_as_paid")})}return o("section",{class:"panel",children:[o("h2",{children:i("who_should_pay_whom")}),!r.length&&o("p",{role:"status",children:i("everybody_is_square")}),o("ul",{class:"list",children:r.map(p=>o("li",{class:"row spread",children:[o("span",{children:[J("from_pays_to_amount",{from:n[p.from],to:n[p.to],amount:o("strong",{children:Oe(p.amount,e)})}),u(p)>0&&u(p)<p.amount&&o("small",{children:i("part_to_be_confirmed",{amount:Oe(u(p),e)})})]}),_(p)]},p.from+p.to))}),s.length>1&&o(k,{children:[o("h3",{children:i("record_another_amount")}),o("form",{onSubmit:Z(c),children:[o("div",{class:"fields pairs",children:[d("from",i("paid_by"),l?.from??s.find(p=>p!==t)),d("to",i("paid_to"),l?.to??t),o(L,{label:i("amount_in_unit",{unit:lt(e.currency)}),children:o("input",{name:"amount",inputMode:"decimal",required:!0})}),o(L,{label:i("note"),children:o("input",{name:"note",dir:"auto",maxLength:200,placeholder:i("optional")})})]}),o("button",{type:"submit",children:i("record_payment")})]})]})]})}function Xc(e,t){let{disputed_line:n,display_names:r}=e;return n?i("to_undo_line",{line:Zr(n),amounts:Zt(n,r,t)}):Zt(e,r,t)}function Sh({proposal:e,ledger:t,state:n}){let{kind:r,game:a,played_at:s,reason:l,note:c,display_names:d,proposed_by:u,at:_}=e;return o("div",{children:[o("strong",{children:Kc(r==="reversal"?"dispute":r,l??c)}),o("small",{children:[a&&Q[a],s&&i("played_on_date",{date:ao(s)}),i("proposed_by",{name:d[u],time:V(_)}),n].filter(Boolean).join(" \xB7 ")}),Xc(e,t)]})}function ed({ledger:e}){let t=C.use()?.id??"",n=l=>Number(l.waiting_for.includes(t)),r=({id:l})=>({path:{book:e.id,proposal:l}});async function a(l){let c=Oe(-(l.amounts[t]??0),e),d=l.kind==="payment"?i("you_confirm_that_you_got_cost",{cost:c}):i("it_costs_you_cost",{cost:c});if(!await D(i("approve_this"),`${Xc(l,e)}. ${d}.`,i("approve_it")))return;let u=await g(v.POST("/v1/books/{book}/proposals/{proposal}/approval",{params:r(l)}));return e.reload(),u.status==="open"?i("approved",{names:Gs(u)}):i("it_is_entered_in_the_book")}async function s(l){let c=l.proposed_by===t,d=`${Xc(l,e)}. ${i("it_will_not_be_entered")}`,u=i("withdraw_or_reject_it",{own:c});if(await D(i("withdraw_or_reject_this",{own:c}),d,u))return await g(v.POST("/v1/books/{book}/proposals/{proposal}/rejection",{params:r(l)})),e.reload(),i("it_will_not_be_entered")}return e.proposals.length?o("section",{class:"panel offer",children:[o("h2",{children:e.proposals.some(n)?i("waiting_for_you"):i("waiting_for_approval")}),o("ul",{class:"list",children:e.proposals.toSorted((l,c)=>n(c)-n(l)).map(l=>{let c=l.proposed_by===t?i("withdraw"):(l.amounts[t]??0)<0&&i("reject"),d=Hs(l,e)||e.deleted.includes(l.proposed_by),u=d?i("cannot_be_entered"):n(l)&&l.waiting_for.length===1?i("waiting_for_you"):i("waits_for_names",{names:Gs(l)});return o("li",{children:[o(Sh,{proposal:l,ledger:e,state:u}),o("div",{class:"row",children:[!!n(l)&&!d&&o("button",{type:"button",class:"primary",onClick:()=>A(()=>a(l)),children:i("approve")}),c&&o("button",{type:"button",onClick:()=>A(()=>s(l)),children:c})]})]},l.id)})})]}):null}function hw({rejected_by:e,proposed_by:t,display_names:n}){return e?e===t?i("withdrawn"):i("rejected_by_name",{name:n[e]}):i("entered_in_another_way")}function td({ledger:e}){let t=s=>g(v.GET("/v1/books/{book}/proposals",{params:{...pe(e),query:{status:"rejected",limit:3,cursor:s}}})),{items:n,more:r,error:a}=tt("rejected proposals",t,[e.proposals.length]);return n?.length?o("section",{class:"panel",children:[o("h2",{children:i("not_entered")}),o("ul",{class:"list",children:n.map(s=>o("li",{children:o(Sh,{proposal:s,ledger:e,state:hw(s)})},s.id))}),o(se,{more:r,children:i("show_earlier_proposals")})]}):o(B,{error:a})}var fw=2e3,gw={"":i("owed"),lines:i("lines"),game:i("add_a_game"),members:i("members"),audit:i("audit")};async function yw(e){let t=pe({id:e}),n=await Ys({id:e}),r=await g(v.GET("/v1/books/{book}",{params:t})).catch(ae("not_found"));return{proposals:n,book:r,own:r?void 0:(await Qc({book:e})).books[0]}}function xh({id:e,invite:t,view:n}){let r=C.use()?.id,{value:a,error:s,reload:l}=P(()=>yw(e),[e],fw),{book:c,own:d,proposals:u=[]}=a??{};if(c){let m=c.treasurer===r,h=m&&!c.needs_consent,f=S=>c.balances.some(({player:E,former:x})=>E===S&&x),b=(S,E)=>S===r||h&&E!==r&&!f(S),y=c.balances.filter(S=>S.deleted).map(S=>S.player),w={...c,names:Bs(c),deleted:y,proposals:u,mayEnter:b,isTreasurer:m,reload:l};return o(vw,{book:c,ledger:w,view:n})}if(!d)return t&&X(s,"not_found")?o(Qr,{id:e,invite:t,joined:l}):o(_e,{error:s});let _=m=>m===r,p=o(bw,{own:d,ledger:{...d,id:e,closedForGood:!d.has_members,deleted:d.deleted_players,names:{[r??""]:$(C.get()?.name),...d.display_names},proposals:u,mayEnter:_,reload:l}});return t?o(Qr,{id:e,invite:t,joined:l,otherwise:p},"again"):p}function vw({book:e,ledger:t,view:n}){return o(k,{children:[o("div",{class:"bar",children:[o(U,{children:$(e.name)}),o("span",{class:"gap"}),o("a",{class:"button primary",href:M("new",{book:e.id}),children:i("new_table_in_this_book")})]}),o("nav",{class:"tabs","aria-label":i("this_book"),children:Object.entries(gw).map(([r,a])=>o("a",{href:M(`books/${e.id}`,{view:r||null}),"aria-current":r===n&&"page",children:a},r))}),e.treasurer&&t.deleted.includes(e.treasurer)&&o(rh,{book:e,reload:t.reload}),n==="game"?o(kh,{book:e,ledger:t}):n==="members"?o(ah,{book:e,reload:t.reload}):n==="lines"?o(Xs,{version:e.version,ledger:t}):n==="audit"?o(mh,{book:e}):o(k,{children:[o(ed,{ledger:t}),o("div",{class:"columns",children:[e.balances.length>1&&o(Jc,{ledger:t}),o(sh,{book:e})]}),o(qn,{}),o(td,{ledger:t}),o(Xs,{version:e.version,ledger:t})]})]})}var bw=({own:e,ledger:t})=>o(k,{children:[o("section",{class:"panel",children:[o(U,{children:$(e.name)}),o("p",{children:[e.has_members?i("you_are_no_longer"):i("this_book_is_closed")," ",St(e.outstanding,e,!0),"."]})]}),o(ed,{ledger:t}),e.transfers.length>0&&o(Jc,{ledger:t}),o(td,{ledger:t}),o(Xs,{version:e.outstanding,ledger:t})]});function Eh(e){let t=Dt.use()==="lost";mr(()=>{if(e)return()=>{Hp(e),xe.forgetEvidence(e)}},[e]),mr(()=>{e&&t&&xe.forgetEvidence(e)},[t])}var Qo=()=>Dt.use()?o("p",{class:"notices",children:i("storage_is_unavailable")}):null;function Ch({query:e}){let t=C.use()?.id,n=["game","opponent","book","since","until"].flatMap(y=>e.get(y)?[[y,e.get(y)]]:[]),r=Object.fromEntries(n),a={...r,player:"me",status:"finished",tz:ro},s=y=>g(v.GET("/v1/tables",{params:{query:{...a,cursor:y}}})),{items:l,more:c,error:d}=tt("games",s,[String(e)]),u=P(ei,[]).value??[],[_,p]=O({});G(()=>{let y=(l??[]).flatMap(({seats:w})=>w.flatMap(S=>S&&!S.bot?[S]:[]));p(w=>({...w,...Object.fromEntries(y.map(S=>[S.player,S.display_name]))}))},[l]);let m=u.flatMap(({balances:y})=>y.map(w=>[w.player,w.display_name])),h=Object.entries({...Object.fromEntries(m),..._}).filter(([y])=>y!==t),f=y=>({value:r[y]??"",onChange:({currentTarget:w})=>location.replace(M("games",{...r,[y]:w.value||null}))}),b=(y,w,S)=>o(L,{label:w,children:o("select",{...f(y),children:[["",i("any")],...S].map(([E,x])=>o("option",{value:E,children:x},E))})});return o("section",{class:"panel",children:[o(U,{children:i("my_games")}),o("details",{open:n.length>0||innerWidth>600,children:[o("summary",{children:i("filters")}),o("div",{class:"fields pairs",children:[b("game",i("game"),Object.entries(Q)),b("opponent",i("played_with"),h.toSorted((y,w)=>y[1].localeCompare(w[1]))),o(L,{label:i("from"),children:o("input",{type:"date",...f("since")})}),o(L,{label:i("until"),children:o("input",{type:"date",...f("until")})}),b("book",i("book"),u.map(({id:y,name:w})=>[y,$(w)]))]})]}),o(B,{error:d}),!d&&!l?.length&&o("p",{class:"soft",children:l?i("no_finished_game_fits"):i("loading")}),!d&&!!l?.length&&o(k,{children:[o("div",{class:"row end",children:o("button",{type:"button",onClick:()=>A(()=>st(`v1/exports?${new URLSearchParams(a)}`)),children:i("download_them_all")})}),o("p",{class:"soft",children:i("press_a_game_to_replay_it")}),o("ul",{class:"list",children:l.map(y=>o(ww,{table:y},y.id))}),o(se,{more:c,children:i("show_earlier_games")})]})]})}function ww({table:e}){let{id:t,name:n,game:r,stake:a,round:s,reason:l}=e,c=mo(e),d=Kt(e).find(({player:h})=>h===C.get()?.id),[u,_]=[d?.total??0,d?.won],p=c.length,m=_?i("i_won",{count:p}):p?i("others_won",{names:ft(c),count:p}):i("no_winner",{reason:l});return o("li",{children:o("a",{href:M(`${s?"replays":"tables"}/${t}`),children:[o("span",{children:[o("strong",{children:[n&&`${$(n)}: `,Q[r]]})," \xB7 ",m,o("small",{children:[Kt(e).map(h=>h.display_name).join(", ")," ","\xB7 ",V(e.created_at)]})]}),d&&s>0&&o("span",{class:_?"tag gold":"tag",children:a?o(Ge,{amount:u*a.amount,currency:a.currency,sign:!0}):i("count_of_stakes",{figure:Bt(u),count:Math.abs(u)})})]})})}var nd={D:"denari",C:"coppe",S:"spade",B:"bastoni"},ni={chiamo:{means:i("chiamo_means")},mediatore:{means:i("mediatore_means")},solo:{means:i("solo_means")},solissimo:{means:i("solissimo_means")},arcisolissimo:{means:i("arcisolissimo_means")}},oi={solo:12,solissimo:16,arcisolissimo:18};function ri(e,t){return e==="chiamo"?i("chiamo_pays"):e==="mediatore"?i("mediatore_pays"):String(3*{...oi,...t?.payouts}[e])}var gn={knock:{name:i("signal_knock"),means:i("knock_means")},fly:{name:i("signal_fly"),means:i("fly_means")},stroke:{name:i("signal_stroke"),means:i("stroke_means")}},Et=e=>i("name_of_a_card",{rank:e.charAt(0).replace("1","A"),suit:nd[e.charAt(1)]});function ai({score:e,round:t,options:n}){let r=e.deals+ +(e.rounds.at(-1)?.round!==t);return i("which_deal",{deal:r,deals:n.deals??0})}var $h=e=>`${e<3&&e?"":Math.floor(e/3)}${["","\u2153","\u2154"][e%3]}`;var od="#2b2118",yn="#e9b62c",kw="#f6cfa6",Tw={D:"#9a6400",C:"#b3261e",S:"#1d4f9c",B:"#256b2d"},Sw={D:()=>o(k,{children:[o("circle",{r:"16",fill:yn}),o("circle",{r:"11.5",fill:"#fbe08a","stroke-width":".7"}),o("path",{d:"M0-10 2.3-5.5 7-7 5.5-2.3 10 0 5.5 2.3 7 7 2.3 5.5 0 10-2.3 5.5-7 7-5.5 2.3-10 0-5.5-2.3-7-7-2.3-5.5Z",fill:"#c9780a",stroke:"none"}),o("circle",{r:"2.8",fill:"#fbe08a",stroke:"none"})]}),C:()=>o(k,{children:[o("path",{d:"M-2.5 2h5v9q1 4 8 5v3h-21v-3q7-1 8-5Z",fill:yn}),o("path",{d:"M-14-15h28q0 19-14 19t-14-19Z",fill:"#d1342a"}),o("path",{d:"M-15-19h30v4h-30ZM-12-7h24l-1.5 3h-21Z",fill:yn})]}),S:()=>o(k,{children:[o("path",{d:"M0-23 5-15 3.5 9h-7L-5-15Z",fill:"#6fa3e6"}),o("path",{d:"M0-17V8","stroke-width":".6"}),o("path",{d:"M-2 12h4v7h-4Z",fill:"#1d4f9c"}),o("path",{d:"M-11 6q11 5 22 0v4q-11 5-22 0Z",fill:yn}),o("circle",{cy:"20.5",r:"2.8",fill:yn})]}),B:()=>o("g",{transform:"rotate(12)",children:[o("path",{d:"M-2.5 21Q-3 2-8-13q-1-10 8-10t8 10Q3 2 2.5 21q-2.5 3-5 0Z",fill:"#3f9144"}),o("path",{d:"M-6-7q6 3 12 0l-1 4q-5 3-10 0ZM-3 13h6v3h-6Z",fill:yn,"stroke-width":".7"}),o("path",{d:"M-3-17q3 1 2 5m4-3v3",fill:"none","stroke-width":".8"})]})},xw={1:[2.1,50,82],2:[1.25,52,51,52,113],3:[1,56,42,34,108,68,108],4:[.92,35,66,67,66,35,112,67,112],5:[.76,33,60,69,60,51,86,33,112,69,112],6:[.7,38,52,66,52,38,85,66,85,38,118,66,118],7:[.62,52,32,38,60,66,60,38,90,66,90,38,120,66,120]},Ah=({y:e})=>o(k,{children:[o("circle",{cx:"46",cy:e,r:"12",fill:kw}),o("path",{d:`M41.5 ${e-1}v1.5m9-1.5v1.5`,"stroke-width":"2","stroke-linecap":"round"})]}),Ew={R:e=>o(k,{children:[o("path",{d:"M20 136q2-52 26-58 24 6 26 58Z",fill:e}),o("path",{d:"M41 82h10l3 54H38Z",fill:"#fff6df"}),o(Ah,{y:66}),o("path",{d:"M35 70q11 5 22 0 0 17-11 21-11-4-11-21Z",fill:"#e8e2d6"}),o("path",{d:"M33 58 30 38l9 9 7-13 7 13 9-9-3 20Z",fill:yn})]}),C:e=>o(k,{children:[o("path",{d:"M54 50q24 10 20 72H60Z",fill:e}),o("path",{d:"M28 128q0-20 15-37-8 1-13 7-9 1-11-8 8-10 14-25 3-8 10-11l2-11 8 9q17 12 13 76Z",fill:"#c8955c"}),o("path",{d:"m25 82 9 12m-5-15 28-14",fill:"none",stroke:e,"stroke-width":"2.5"}),o("circle",{cx:"40",cy:"67",r:"1.8",fill:od}),o("path",{d:"M23 128h52v8H23Z",fill:e})]}),F:e=>o(k,{children:[o("path",{d:"M36 112h8v20h-2v4H31l5-5Zm12 0h8v19l5 5H50v-4h-2Z",fill:yn}),o("path",{d:"M27 114q1-32 19-37 18 5 19 37Z",fill:e}),o("path",{d:"M30 98h32v5H30Z",fill:yn}),o(Ah,{y:66}),o("path",{d:"M43 72q3 2 6 0",fill:"none"}),o("path",{d:"M52 52q4-15 17-15-2 13-17 15Z",fill:"#fff6df"}),o("path",{d:"M31 61q0-13 16-12t14 11q-15-4-30 1Z",fill:e})]})};function Ct({card:e}){let[t,n]=[e.charAt(0),e.charAt(1)],r=Tw[n]??od,a=(d,u,_)=>o("g",{transform:`translate(${d} ${u}) scale(${_})`,children:Sw[n]?.()},`${d} ${u}`),[s,...l]=xw[t]??[.72,79,92],c=o("text",{x:"14",y:"25","text-anchor":"middle","font-size":"24","font-weight":"700","font-family":"Georgia, serif",fill:r,stroke:"none",children:t==="1"?"A":t});return o("svg",{class:"card",viewBox:"0 0 100 160",role:"img","aria-label":Et(e),stroke:od,"stroke-linejoin":"round",children:[o("rect",{x:".5",y:".5",width:"99",height:"159",rx:"9",fill:"#fffaf0",stroke:"#b9ab90"}),Ew[t]?.(r),l.flatMap((d,u)=>u%2?[]:[a(d,l[u+1]??0,s)]),c,a(14,40,.46),o("g",{transform:"rotate(180 50 80)",children:c})]})}var Jo=({cards:e,label:t})=>o("figure",{class:"card-row",children:[o("figcaption",{children:t}),o("div",{children:e.map(n=>o(Ct,{card:n},n))})]});var Cw=["M26 62q-4-46 24-46t24 46Z","M30 44q0-28 20-28t20 28q14 0 12 22-10 0-13-16H31q-3 16-13 16-2-22 12-22Z","M29 48q-2-20 4-26a9 9 0 1 1 10-6q7-2 14 0a9 9 0 1 1 10 6q6 6 4 26Z","M27 50 22 28l9 2 1-16 10 6 8-12 8 12 10-6 1 16 9-2-5 22Z"],$w=["#fbd9bd","#eebb93","#c98d61","#96603f"],Aw={buff:"M50 10 70 32H58v8H42v-8H30ZM42 45h16v5H42Zm0 9h16v4H42Z",spell:"m50 8 6 20 20 6-20 6-6 20-6-20-20-6 20-6Zm26 2 2 6 6 2-6 2-2 6-2-6-6-2 6-2Z",trap:"M24 32a26 22 0 0 1 52 0l-7-8-6 9-6-10-7 11-7-11-6 10-6-9Zm0 6 7 8 6-8 6 9 7-9 7 9 6-9 6 8 7-8a26 22 0 0 1-52 0Z"},Rw={buff:25,spell:160,trap:270};function si({id:e,kind:t}){let n=[...e].reduce((s,l)=>(s*31+l.charCodeAt(0))%1000003,7),r=t==="mei"?n%360:(Rw[t]??0)+n%30,a=`hsl(${r} 62% 44%)`;return o("svg",{class:"art",viewBox:"0 0 100 68",preserveAspectRatio:"xMidYMid slice","aria-hidden":"true",children:[o("rect",{width:"100",height:"68",fill:`hsl(${r} 75% 86%)`}),o("circle",{cx:"50",cy:"38",r:"36",fill:"#fff",opacity:".45"}),t==="mei"?o(k,{children:[o("path",{d:Cw[(n>>3)%4],fill:a}),o("path",{d:"M32 68q2-12 18-12t18 12Z",fill:`hsl(${r+150} 55% 38%)`}),o("ellipse",{cx:"50",cy:"40",rx:"17",ry:"17.5",fill:$w[(n>>6)%4]}),o("path",{d:"M32 39q0-19 18-19t18 19q-9-3-13-11-8 9-23 11Z",fill:a}),o("path",{d:"M43 41v3m14-3v3",stroke:"#2b2118","stroke-width":"3.5","stroke-linecap":"round"}),o("path",{d:"M46.5 50q3.5 3 7 0",stroke:"#7a2e2e","stroke-width":"1.5","stroke-linecap":"round",fill:"none"})]}):o("path",{d:Aw[t],fill:a})]})}var Pw=4e3;function Xo(){async function e(){let[{items:a},s]=await Promise.all([g(v.GET("/v1/seek-pools")),Fc()]),l=c=>c.waiting-s.filter(d=>rd(d,c)).length;return{mine:s,pools:a.map(c=>({...c,waiting:l(c)})).filter(({waiting:c})=>c>0)}}let{value:t,error:n,reload:r}=P(e,[],Pw);return{...n?void 0:t,error:n,reload:r}}var er=(e=[])=>e.reduce((t,{waiting:n})=>t+n,0),rd=(e,t)=>JSON.stringify(Gt(e))===JSON.stringify(Gt(t));var ad=({table:{stake:e},count:t})=>e?o(Ge,{amount:t*e.amount,currency:e.currency}):i("count_of_stakes",{figure:t,count:t});function tr({table:e}){let{payouts:t,signals:n}=e.game==="mediatore"?e.options:{};return o(k,{children:[o("p",{children:[uo(e),"."]}),e.stake&&o("p",{children:J("table_for_stakes",{amount:o(Ge,{...e.stake})})}),e.sealed&&o("p",{children:i("about_a_sealed_table",{game:e.game})}),e.needs_signatures&&o("p",{children:i("table_needs_signatures")}),e.rated&&o("p",{children:i("about_a_rated_table")}),t&&o("p",{children:i("house_rules",{solo:t.solo,solissimo:t.solissimo,arcisolissimo:t.arcisolissimo,signals:n})}),e.forfeit&&o("p",{class:"notices",children:J("about_the_forfeit",{amount:o(ad,{table:e,count:e.forfeit})})}),e.substitutes&&o("p",{children:i("about_substitutes")})]})}var Ow=({options:e})=>o(k,{children:[o("p",{children:i("rules_of_the_deal")}),o("p",{children:i("rules_of_the_points")}),o("dl",{children:Object.entries(ni).map(([t,{means:n}])=>o("div",{children:[o("dt",{children:[t,": ",ri(t,e)]}),o("dd",{children:n})]},t))}),o("p",{children:i("rules_of_the_stakes")}),o("p",{children:i("rules_of_the_signals",{signals:e?.signals??!0})}),o("ul",{hidden:e?.signals===!1,children:Object.values(gn).map(({name:t,means:n})=>o("li",{children:[o("b",{children:t}),": ",n]},t))})]}),Iw=()=>o(k,{children:[o("p",{children:i("rules_of_the_duel")}),o("p",{children:i("rules_of_a_turn")}),o("p",{children:i("rules_of_a_battle")}),o("p",{children:i("rules_of_buffs")})]}),Jr=({game:e,label:t,table:n})=>o(No,{label:t,title:i("how_to_play_game",{game:Q[e]}),children:o(kt,{label:i("the_rules_of_game",{game:Q[e]}),children:[e==="mei"?o(Iw,{}):o(Ow,{options:n?.game==="mediatore"?n.options:void 0}),n&&o(k,{children:[o("h3",{children:i("this_table")}),o(tr,{table:n})]})]})});function Le(e,t,n){let r={...t,invite:n,entropy:cn(`entropy ${e} ${t.seat}`)};return g(v.POST("/v1/tables/{table}/seats",{params:{path:{table:e}},body:r}))}function Rh(e,t){let n=cn(`move ${e.id} ${e.decision} ${JSON.stringify(t)}`);return ch(e.id),xe.makeMove(e,t,{key:n}).catch(async r=>{let a=r instanceof Xt&&ss({kind:"table",id:e.id},r.file);if(!a)return Lo("POST")(r);throw await is({...a,refused:!0},r.file),new Error(i("secret_was_kept_back"))})}function nr(e,t,n){let r={...un(e,t),query:{...n,text:!0}};return g(v.GET("/v1/tables/{table}/events",{params:r}))}function Xr(e,t,n={}){return g(v.GET("/v1/tables/{table}",{params:{...un(e,t),query:n}}))}var Ke=e=>g(v.GET("/v1/card-sets/{card_set}",{params:{path:{card_set:e}}}));async function ii(e,t){let{id:n,seats:r}=await g(v.POST("/v1/tables",{body:{game:e,visibility:"private",options:e==="mei"?{}:{deals:4}}})),a=e==="mei"?(await Ke("starter")).decks:[];await Le(n,{deck:t??a[Number.parseInt(n.slice(-4),16)%a.length]?.id});for(let s=1;s<r.length;s++)await Le(n,{seat:s,bot:"strong"});ie(`tables/${n}`)}async function Mw(e){await Fe(e),await ii(e("game"))}function Ph(){let e=C.use(),t=xt(e&&{player:"me",status:"playing",limit:100}),n=xt(e&&{player:"me",status:"waiting",limit:100}),r=xt(e&&{player:"me",status:"finished",limit:10}),a=xt(e&&{invited:"me",limit:10}),s=xt({status:"waiting",limit:30}),l=xt({status:"playing",limit:15});dh(r.items);let c=er(Xo().pools),d=m=>Number(m.to_act.includes(m.you??-1)),u=t.items?.toSorted((m,h)=>d(h)-d(m)).concat(n.items??[],r.items??[]),_=s.items?.concat(l.items??[]).filter(({you:m,creator:h})=>m===null&&h!==e?.id),p=[a,t,n,s,l,r].find(({error:m})=>m)?.error;return o("div",{class:"lobby",children:[!!a.items?.length&&o("section",{class:"panel",children:[o("h2",{children:i("invitations")}),o(Vt,{tables:a.items,empty:"",below:m=>o(um,{table:m})}),o(se,{more:a.more,children:i("show_more_invitations")})]}),e&&o(vh,{}),o("form",{class:"hero",onSubmit:Z(Mw),children:[o(U,{tab:u?.some(d)?`\u25B6 ${i("your_turn")}`:i("lobby"),children:e?i("welcome_name",{name:$(e.name)}):i("pull_up_a_chair")}),o("p",{children:i("two_card_games_against_friends")}),o(qe,{}),o("div",{class:"games",children:["mediatore","mei"].map(m=>o("button",{type:"submit",name:"game",value:m,class:`game ${m}`,children:[o("span",{class:"fan","aria-hidden":"true",children:m==="mei"?["moneymei","lovemei","witchmei"].map(h=>o(si,{id:h,kind:"mei"},h)):["RC","1D","3S"].map(h=>o(Ct,{card:h},h))}),o("strong",{children:i("play_game",{game:Q[m]})}),o("span",{children:m==="mei"?i("a_trading_card_duel_for_two"):i("tricks_and_secret_partners_for_four")})]},m))})]}),o("div",{class:"row centre",children:[o("a",{class:"button primary",href:"#/find",children:i("game_with_seekers",{title:i("find_players"),count:c})}),o("a",{class:"button primary",href:"#/new",children:i("new_table_with_friends")}),o(Jr,{game:"mediatore",label:i("mediatore_rules")}),o(Jr,{game:"mei",label:i("mei_rules")}),o("a",{class:"button quiet",href:"#/leaders",children:i("leaderboards")}),o("a",{class:"button quiet",href:"#/sets",children:i("design_cards")})]}),o(B,{error:p}),!!u?.length&&o(qn,{}),o("div",{class:"columns",hidden:!!p&&!u&&!_,children:[o("section",{class:"panel",children:[o("div",{class:"row spread",children:[o("h2",{children:i("my_tables")}),e&&o("a",{href:"#/games",children:i("all_my_games")})]}),o(Vt,{tables:u,empty:i("you_have_not_sat_down_yet")}),o(se,{more:t.more??n.more??r.more,children:i("show_more_of_my_tables")})]}),o("section",{class:"panel",children:[o("h2",{children:i("open_tables")}),o(Vt,{tables:_,empty:i("nobody_else_has_a_table_open")}),o("div",{class:"row",children:[o(se,{more:s.more,children:i("show_more_to_join")}),o(se,{more:l.more,children:i("show_more_to_watch")})]})]})]})]})}var id=oe("mazzo.draft",[]),li=()=>[id.get()].flat(),ta=e=>li().find(({card_set:t})=>t===e);function Oh(e){return id.use(),ta(e)}var ld=({cards:e})=>Object.values(e).reduce((t,n)=>t+n,0),na=(e,t)=>Object.keys({...e.cards,...t.cards}).every(n=>e.cards[n]===t.cards[n]),oa=({id:e,etag:t,...n})=>({...n,untouched:!1}),ci=e=>i("name_of_a_copy",{name:[...e].slice(0,70).join("")}),bo=e=>id.set([e,...li().filter(({card_set:t})=>t!==e.card_set)]);async function sd(e){return{...await g(e),etag:(await e).response.headers.get("ETag")??void 0,untouched:!0}}var Ih=({id:e="",etag:t='"unknown"'})=>({path:{deck:e},header:{"If-Match":t}}),Mh=e=>sd(v.GET("/v1/decks/{deck}",{params:{path:{deck:e}}})),Lh=e=>g(v.DELETE("/v1/decks/{deck}",{params:Ih(e)})).catch(ae("not_found"));async function ea(e){let t={name:e.name,card_set:e.card_set,cards:e.cards};if(!e.id)return sd(v.POST("/v1/decks",{body:t}));try{return await sd(v.PUT("/v1/decks/{deck}",{params:Ih(e),body:t}))}catch(n){if(X(n,"not_found"))return ea(t);if(!X(n,"precondition_failed"))throw n;let r=i("it_was_saved_on_another"),a=await D(i("this_deck_has_changed"),r,i("replace_that_version"),i("keep_both"));return a===i("keep_both")?ea({...t,name:ci(t.name)}):a?ea({...e,etag:"*"}):void 0}}var di=()=>He(e=>g(v.GET("/v1/decks",{params:{query:{cursor:e}}}))),cd=()=>He(e=>g(v.GET("/v1/card-sets",{params:{query:{cursor:e}}}))),ui=({of:e,chosen:t})=>o(k,{children:e.map(({id:n,name:r})=>o("option",{value:n,selected:n===t||void 0,children:$(r)},n))});function _i({chosen:e}){async function t(){let[r,a,s]=await Promise.all([Ke("starter"),cd(),di()]),c=[...new Set([e||"starter",...[...s,...li()].map(({card_set:u})=>u)])].filter(u=>![{id:"starter"},r,...a].some(_=>_.id===u)),d=await Promise.all(c.map(u=>Ke(u).catch(ae("not_found"))));return[...a,...d.flatMap(u=>u??[])].filter(({id:u})=>u!==r.id)}let n=P(t,[e]).value;return n?o(ui,{of:[{id:"starter",name:i("starter")},...n],chosen:e}):o("option",{value:e||"starter",children:i("loading")})}function pi({set:e}){let t=C.use(),n=P(async()=>t?di():[],[t?.id]).value??[];return o(k,{children:[o(L,{label:i("your_deck"),children:o("select",{name:"deck",required:!0,children:o(ui,{of:[...e.decks,...n.filter(r=>r.card_set===e.id)],chosen:ta(e.id)?.id})})}),o("a",{href:M("decks",{set:e.id,back:location.hash.slice(2)}),children:i("build_a_deck")})]})}var Lw=6,zw=250;function zh(){let[e,t]=O(""),[n,r]=O([]),a=ke(e);a.current=e;let{value:s,error:l}=P(async()=>(e&&await Fn(zw),a.current===e?{q:e,...await g(v.GET("/v1/players",{params:{query:{q:e,limit:Lw}}}))}:void 0),[e]);if(!l&&!e&&!n.length&&(!s||!s.q&&!s.items.length))return null;let c=({id:u})=>n.some(_=>_.id===u),d=s?.items??[];return o("fieldset",{class:"friends",children:[o("legend",{children:i("keep_seats_for")}),o(L,{label:i("find_a_friend"),children:o("input",{type:"search",dir:"auto",maxLength:40,value:e,onInput:u=>t(u.currentTarget.value),onKeyDown:u=>u.key==="Enter"&&u.preventDefault()})}),o(B,{error:l}),[...n.filter(({id:u})=>!d.some(_=>_.id===u)),...d].map(u=>o("label",{class:"check",children:[o("input",{type:"checkbox",name:"kept",value:u.id,checked:c(u),onChange:()=>r(c(u)?n.filter(({id:_})=>_!==u.id):[...n,u])})," ",u.display_name]},u.id)),o("small",{role:"status",children:[s?.next&&i("more_friends"),s&&!d.length&&i("no_friend_found")]})]})}var Nw=[1,2,3,4,5,6],Dw="2";function Nh({staked:e,endless:t,rated:n}){let[r,a]=O();return o(k,{children:[!t&&o(L,{label:i("forfeit_for_leaving_to_each"),children:o("select",{name:"forfeit",value:r??(e?Dw:""),onChange:s=>a(s.currentTarget.value),children:[o("option",{value:"",children:i("no_forfeit")}),Nw.map(s=>o("option",{value:s,children:i("stakes_a_deal",{count:s})},s))]})}),!n&&o(k,{children:[o("label",{class:"check",children:[o("input",{type:"checkbox",name:"substitutes",defaultChecked:!0})," ",i("allow_substitutes")]}),o("details",{class:"house-rules",children:[o("summary",{children:i("house_rules_heading")}),o("div",{class:"fields pairs",children:Object.entries(oi).map(([s,l])=>o(L,{label:i("each_pays_for_contract",{contract:s}),children:o("input",{name:s,type:"number",min:1,max:18,defaultValue:String(l),required:!0})},s))}),o("label",{class:"check",children:[o("input",{type:"checkbox",name:"signals",defaultChecked:!0})," ",i("allow_signals")]})]})]})]})}function Dh(e){let t={deals:e("deals")?Number(e("deals")):null,cappotto:e("cappotto")},n=Object.fromEntries(Object.keys(oi).map(r=>[r,Number(e(r))]));return e("rated")?t:{...t,payouts:n,signals:!!e("signals")}}function Fh(e){let[t,n]=O(e.set?"mei":"mediatore"),[r,a]=O(e.book),s=P(ei,[]).value,l=s?.find(({id:y})=>y===r),c=C.use()?.id??null,d=l?Yt(l).filter(({player:y})=>y!==c):[],u=Ds(),[_,p]=O(!1),[m,h]=O({});function f({currentTarget:y}){let w=new FormData(y);h({staked:!!w.get("stake"),endless:w.get("deals")==="",rated:w.has("rated")})}async function b(y,w){let S=l?.currency??y("currency"),E=u?.get(S);if(E===void 0||!s)throw new Error(i("the_page_is_still_loading"));let x=t==="mei"?{card_set:y("card_set"),max_turns:Number(y("max_turns"))}:Dh(y),I=new FormData(w).getAll("kept").map(String);if(I.length>(t==="mei"?1:3))throw new Error(i("that_is_more_players_than"));let W=y("stake")?fn(y("stake"),{currency:S,decimals:E}):0;if(l?.max_stake&&W>l.max_stake)throw new Error(i("a_stake_in_this_book",{amount:Oe(l.max_stake,l)}));if(y("rated")&&(!(y("clock")||W)||t!=="mei"&&!y("deals")))throw new Error(i("rated_table_needs",{game:t}));let K={rated:!!y("rated"),sealed:!!W||!!y("sealed"),game:t,options:x,forfeit:Number(y("forfeit"))||null,substitutes:!!y("substitutes"),stake:W?{amount:W,currency:S}:null,book:l?.id,name:y("name")||void 0,reserved:I.length?[c,...I]:void 0,turn_seconds:y("clock")?Number(y("clock")):void 0,visibility:y("visibility")},{id:z}=await g(v.POST("/v1/tables",{body:K}));t!=="mei"&&await Le(z,{forfeit:K.forfeit}),ie(`tables/${z}`)}return o("form",{class:"panel narrow",onSubmit:Z(b),onChange:f,onKeyUp:f,children:[o(U,{children:i("new_table")}),o("div",{class:"fields",children:[o(L,{label:i("game"),children:o("select",{value:t,onChange:y=>n(y.currentTarget.value),children:[o("option",{value:"mediatore",children:"Mediatore"}),o("option",{value:"mei",children:"Mei"})]})}),o(L,{label:i("who_can_find_it"),children:o("select",{name:"visibility",children:[o("option",{value:"private",children:i("only_with_the_link")}),o("option",{value:"public",children:i("anyone")})]})}),t==="mei"?o(qw,{set:e.set}):o(Fw,{}),o(L,{label:i("time_for_each_move"),children:o("select",{name:"clock",children:[o("option",{value:"",children:i("no_clock_unless_staked")}),[30,120,600,86400].map(y=>o("option",{value:y,children:Nc(y)},y))]})}),o(L,{label:i("book"),children:o("select",{value:l?.id??"",onChange:y=>a(y.currentTarget.value),children:[o("option",{value:"",children:i("no_book_unless_staked")}),s?.map(({id:y,name:w,currency:S})=>o("option",{value:y,children:[$(w)," (",lt(S),")"]},y))]})}),o(L,{label:l?i("one_stake_is_worth_in",{unit:lt(l.currency)}):i("one_stake_is_worth"),children:o("input",{name:"stake",inputMode:"decimal",placeholder:i("nothing")})}),!l&&o(qs,{}),o(L,{label:i("table_name"),children:o("input",{name:"name",dir:"auto",maxLength:80,placeholder:i("optional")})}),!l&&o(zh,{}),d.length>0&&o("fieldset",{children:[o("legend",{children:i("keep_seats_for")}),d.map(({player:y,display_name:w})=>o("label",{class:"check",children:[o("input",{type:"checkbox",name:"kept",value:y})," ",w]},y))]})]}),o("label",{class:"check",children:[o("input",{type:"checkbox",name:"rated"})," ",i("rated_with_no_house_bots")]}),o("label",{class:"check",children:[o("input",{type:"checkbox",name:"sealed",checked:_||!!m.staked,disabled:m.staked,onInput:y=>p(y.currentTarget.checked)})," ",i("seal_the_deals")]}),t==="mediatore"&&o(Nh,{...m}),o("p",{class:"soft",children:i("mazzo_keeps_accounts_and_moves")}),o("button",{type:"submit",class:"primary",children:i("create_table")})]})}var Fw=()=>o(k,{children:[o(L,{label:i("deals"),children:o("input",{name:"deals",type:"number",min:1,max:500,defaultValue:"4",placeholder:i("until_someone_leaves")})}),o(L,{label:i("taking_all_nine_tricks"),children:o("select",{name:"cappotto",children:[o("option",{value:"plus_two",children:i("adds_two_stakes")}),o("option",{value:"double",children:i("doubles_the_stakes")})]})})]}),qw=({set:e})=>o(k,{children:[o(L,{label:i("card_set"),children:o("select",{name:"card_set",children:o(_i,{chosen:e})})}),o(L,{label:i("turn_limit"),children:o("input",{name:"max_turns",type:"number",min:10,max:1e3,defaultValue:"200",required:!0})})]});function or({kind:e,attack:t,defense:n}){return e==="mei"?`${t} ATK \xB7 ${n} DEF`:e==="buff"?`+${t||n} ${t?"ATK":"DEF"}`:""}function wo({card:e,now:t,down:n}){let r=(a,s)=>{let l=t?t[a]-(e[a]??0):0;return o("span",{children:[o("small",{children:s})," ",(t??e)[a],l>0?"\u2191":l<0?"\u2193":""," "]})};return o("span",{class:`mei-card ${e.kind} ${n?"down":""}`,children:[o(si,{id:e.id,kind:e.kind}),o("strong",{dir:"auto",children:[e.name," "]}),e.kind==="mei"?o("span",{class:"stats",children:[r("attack","ATK"),r("defense","DEF")]}):o(k,{children:[o("small",{class:"kind",children:[or(e)||i("spell_or_trap",{kind:e.kind}),o("span",{class:"details",children:[e.continuous&&`, ${i("continuous")}`,n&&`, ${i("face_down")}`," "]})]}),e.kind!=="buff"&&o("span",{class:"text",children:e.text})]})]})}var Bw={mei:"Mei",buff:i("buffs"),spell:i("spells"),trap:i("traps")};function qh({set:e,cards:t,onChange:n}){let r=s=>Object.hasOwn(t,s)?t[s]??0:0;function a(s,l){let c=Object.entries({...t,[s]:r(s)+l});n(Object.fromEntries(c.filter(([,d])=>d>0)))}return o(k,{children:Object.entries(Bw).map(([s,l])=>o("section",{hidden:!e.cards.some(c=>c.kind===s),children:[o("h2",{children:l}),o("ul",{class:"catalogue",children:e.cards.filter(c=>c.kind===s).map(c=>o("li",{class:r(c.id)?"chosen":"",children:[o(wo,{card:c}),o("div",{class:"row spread",children:[o("button",{type:"button",class:"repeats","aria-label":i("one_name_fewer",{name:c.name}),disabled:!r(c.id),onClick:()=>a(c.id,-1),children:"\u2212"}),o("strong",{children:r(c.id)}),o("button",{type:"button",class:"repeats","aria-label":i("one_name_more",{name:c.name}),disabled:r(c.id)===e.max_copies,onClick:()=>a(c.id,1),children:"+"})]})]},c.id))})]},s))})}async function mi(e,t){let{id:n}=await g(v.POST("/v1/tables",{body:{game:"mei",visibility:"private",options:{card_set:e}}}));await Le(n,{seat:1,bot:"strong"}),t&&await Le(n,{deck:t}),ie(`tables/${n}`)}var vn=(e,t)=>e.cards.find(n=>n.id===t),gt=(e,t)=>$(vn(e,t)?.name);var dd=e=>e.replace(/(?<=^|, )(line|card|row|column|cell|sheet|header|cards)\b/g,t=>i("part_of_a_file",{kind:t})).replace(/^./,t=>t.toUpperCase());function hi({of:e}){return e?.length?o("section",{class:"notices","aria-label":i("notices"),children:o("ul",{children:e.map(({place:t,reason:n})=>o("li",{children:[o("strong",{children:[dd(t),":"]})," ",n]},t+n))})}):null}var ud=e=>/^(line|card) /.test(e);function _d([e,t],n){let r=e.startsWith("cards.")&&gt(n,e.slice(6)),a=ud(e)?dd(e):r;return`${a?`${a}: `:""}${t.join(" ")}`}function Bh({set:e,deck:t,take:n}){let[r,a]=O(""),[s,l]=O(),c=ke(null);G(()=>{s&&c.current?.scrollIntoView({block:"nearest"})},[s]);async function d(){let h={body:r,bodySerializer:String,headers:{"Content-Type":"text/plain"}},f=await g(v.POST("/v1/deck-lists",{params:{query:{card_set:e.id}},...h}));if(!(Object.keys(f.cards).length&&!await n(f.cards))&&(l({...f,list:r}),!Object.keys(f.errors).length))return i("the_list_is_read")}let u=s&&!Object.keys(s.cards).length,_=Object.entries(s?.errors??{}),p=h=>!ud(h)&&!u&&!na(t,{...t,cards:s?.cards??{}});function m(){return s?.list!==r?i("the_list_has_changed_since"):u?i("no_card_in_that_list"):_.some(([h])=>ud(h))?i("only_part_of_the_list"):i("every_line_is_read_but")}return o("form",{onSubmit:Z(d),children:[o(L,{label:i("or_paste_a_list"),children:o("textarea",{rows:3,required:!0,placeholder:`3 Lovemei
Paper Cut x2`,onInput:h=>{a(h.currentTarget.value),_n()}})}),o("button",{type:"submit",children:i("read_the_list")}),o("div",{ref:c,role:"status",class:"findings-of-a-list",children:[_.length>0&&o("div",{class:_.every(([h])=>p(h))?"trouble outdated":"trouble",children:[o("strong",{children:m()}),_.map(h=>o("p",{class:p(h[0])?"outdated":"",children:_d(h,e)},h[0])),!!s?.more_errors&&o("p",{children:i("and_count_more",{count:s.more_errors})})]}),o(hi,{of:s?.notices})]})]})}var jw=5e3;function jh({setId:e,back:t}){let n=P(()=>Ke(e),[e]);return n.value?o(Hw,{set:n.value,back:t},n.value.id):o(_e,{error:n.error})}function Uw(e){let t=`${e.id} ${e.etag}`,{value:n}=P(async()=>({key:t,decks:await di()}),[t],jw),r=n?.decks.find(({id:s})=>s===e.id);function a(){return e.id?n?.key!==t?e.untouched?"saved":"edited":r?r.name===e.name&&na(r,e)?"saved":e.untouched?"changed":"edited":"deleted":"new"}return{decks:n?.decks??[],original:r,state:a()}}function Hw({set:e,back:t}){let n={card_set:e.id,name:i("my_deck"),cards:{},untouched:!0},r=Oh(e.id)??n,{decks:a,original:s,state:l}=Uw(r),[c,d]=O(0),u=$(s?.name??r.name);function _(I){bo({...r,...I,untouched:!1}),_n()}async function p(I){let W=I===r&&r.id?l==="saved"||l==="changed":I?.untouched;return!I||W||!ld(I)?!0:!!await D(i("replace_your_unsaved_deck"),i("your_changes_to_name_will",{name:$(I.name)}),i("replace_it"))}async function m(I){await p(ta(I.card_set))&&(bo(I),d(c+1),I.card_set!==e.id&&ie("decks",{set:I.card_set,back:t}))}async function h(I){let W=e.decks.find(K=>K.id===I);I&&await m(W?{...n,name:ci(W.name),cards:W.cards}:await Mh(I))}async function f(I){if(!s)return await p(r)?(bo(oa({...r,cards:I})),!0):!1;let[W,K]=[i("start_a_new_deck"),i("change_this_deck")],z=i("list_for_a_saved_deck",{name:u,edited:l==="edited"}),T=await D(i("which_deck_is_this_list_for"),z,K,W);return T&&bo({...T===K?r:n,cards:I,untouched:!1}),!!T}async function b(I){let W=await ea(I).catch(K=>{throw X(K,"invalid_deck")?new Error(Object.entries(K.problem.errors??{}).map(z=>_d(z,e)).join(" ")):K});if(W)return bo(W),i("saved")}async function y(){if(!s||s.name===r.name||na(s,r))return b(r);let[I,W]=[i("overwrite_it"),i("keep_both")],K=i("both_the_name",{name:u}),z=await D(i("overwrite_the_saved_deck"),K,I,W);if(z)return b(z===I?r:oa(r))}async function w(){let I={label:i("name_of_the_new_deck"),maxLength:80,value:r.name===s?.name?ci(r.name):r.name},W=i("deck_stays",{name:u}),K=await Do(i("save_as_a_new_deck"),W,i("save_it"),I);if(K!==void 0)return b(oa({...r,name:K}))}async function S(){if(await D(i("delete_this_deck"),i("name_leaves_your_saved_decks",{name:u}),i("delete_it")))return await Lh(r),bo(oa(r)),i("deleted")}let E=(I,W)=>o("button",{type:"button",onClick:()=>A(W),children:I}),x=(I,W)=>W.length>0&&o("optgroup",{label:I,children:o(ui,{of:W})});return o("div",{class:"builder",children:[o("section",{class:"panel sticky","aria-label":i("this_deck"),children:[o("div",{role:"status",children:[o("strong",{children:i("size_of_a_deck",{count:ld(r)})})," ",o("small",{children:i("legal_deck_sizes")}),o("small",{class:"state",children:i("state_of_a_deck",{state:l,name:u})})]}),o("button",{type:"button",class:"primary",onClick:()=>A(y),children:i("save_deck")}),t&&o("a",{class:"button",href:`#/${t}`,children:i("back_from_the_builder",{page:t.split(/\W/)[0]})})]}),o("section",{class:"panel",children:[o("div",{class:"row spread",children:[o(U,{children:i("deck_builder")}),o("a",{href:"#/sets",children:i("design_cards")})]}),o("div",{class:"fields",children:[o(L,{label:i("card_set"),children:o("select",{onChange:I=>ie("decks",{set:I.currentTarget.value,back:t}),children:o(_i,{chosen:e.id})})}),o(L,{label:i("open_a_deck"),children:o("select",{onChange:({currentTarget:I})=>A(()=>h(I.value)).then(()=>I.value=""),children:[o("option",{value:"",children:i("choose")}),x(i("my_decks"),a.filter(({card_set:I})=>I===e.id)),x(i("my_decks_of_other_sets"),a.filter(({card_set:I})=>I!==e.id)),x(i("copy_a_ready_made_deck"),e.decks)]})}),o(L,{label:i("deck_name"),children:o("input",{value:r.name,dir:"auto",maxLength:80,onInput:I=>_({name:I.currentTarget.value})})})]}),o("p",{class:"row",children:[E(i("new"),()=>m(n)),s&&E(i("save_as"),w),s&&E(i("delete"),S),l==="changed"&&E(i("open_the_newer_version"),()=>h(r.id??"")),l==="saved"&&!t&&E(i("duel_a_bot_with_it"),()=>mi(e.id,r.id))]}),o(Bh,{set:e,deck:r,take:f},c)]}),a.length>0&&o(qn,{}),o(qh,{set:e,cards:r.cards,onChange:I=>_({cards:I})})]})}function Uh(){let e=hs()?.suspension;return e?o("div",{class:"trouble alarm",role:"alert",children:[o("strong",{children:i("you_are_suspended",{reason:$(e)})}),o("div",{children:i("what_a_suspended_player_can_do")})]}):null}var Hh=5e3,Ww=2e4,Gw=12e4,Bn=Se(void 0),pd=class extends sn{async send(t,n){let r=Bn.get(),a=await super.send(t,n).catch(s=>{throw s instanceof ce?no(t,s):s});if(a.status===401&&Bn.get()===r&&Bn.set(void 0),a.status>=500)throw no(t);return a}},j=new pd(".",Bn.get,{patienceMs:Ww,timeoutMs:Gw,lang:Ue}).raw,fi=Se(0),md=()=>fi.set(fi.get()+1),nt=(e,t=[])=>P(e,[...t,fi.use()],Hh),ot=(e,t,n=[])=>tt(e,t,[...n,fi.use()],Hh);function Y(e){let{label:t,to:n,about:r,field:a,primary:s,routine:l}=e;async function c(){let d={label:l?i("reason_if_any"):i("reason"),maxLength:200,required:!l},u=o(k,{children:[n&&o("p",{class:"subject",children:n}),o("p",{children:r}),!l&&o("p",{class:"soft",children:i("players_read_the_reason")})]}),_=await ic(t,u,t,a?[a,d]:[d]);if(!_)return;let[p="",m=""]=_.reverse(),f=await(e.routine?e.run(p||void 0,m):e.run(p,m)).finally(md);return typeof f=="string"?f:i("that_is_done")}return o("button",{type:"button",class:s?"primary":"","aria-label":n&&`${t}: ${n}`,onClick:()=>A(c),children:t})}async function rr(e,t,n){md(),await D(i("copy_it_now"),o(k,{children:[n,o(Re,{label:e,text:t})]}))}var rt=e=>`#${e.slice(0,4)}`,we=(e,t)=>`${$(rs(t??""))} ${rt(e)}`.trim(),at=({id:e,name:t})=>o("a",{href:M(`operator/players/${e}`),children:we(e,t)}),jn=({id:e})=>o("a",{href:M(`operator/tables/${e}`),children:i("table_with_tag",{tag:rt(e)})}),gi=({id:e})=>o("a",{href:M(`operator/books/${e}`),children:i("book_with_tag",{tag:rt(e)})}),ye=({when:e,urgent:t,children:n})=>e?o(k,{children:[" ",o("span",{class:t?"tag urgent":"tag",children:n})]}):null;function ue(e){let{items:t,more:n,error:r}=e.of;return o(k,{children:[o(B,{error:r}),t?.length?o("ul",{class:"list",children:t.map(e.children)}):!r&&o("p",{class:"soft",children:t?e.empty:i("loading")}),o(se,{more:n,children:i("show_more")})]})}var ra=({label:e,choices:t,value:n,set:r})=>o(L,{label:e,children:o("select",{value:n,onChange:a=>r(a.currentTarget.value),children:Object.entries(t).map(([a,s])=>o("option",{value:a,children:s},a))})});var ko=(e,t)=>g(j.PATCH("/v1/operator/players/{player}",{params:{path:{player:e}},body:t})),ar=(e,t,n)=>g(j.PATCH("/v1/operator/applications/{application}",{params:{path:{application:e},query:{reason:n}},body:t})),yi=(e,t)=>g(j.DELETE("/v1/operator/players/{player}/storage",{params:{path:{player:e},query:{reason:t}}}));function vi(...e){let t=n=>e.reduce((r,a)=>r+a[n],0);return i("purged",{tables:t("tables"),books:t("books"),sets:t("card_sets"),decks:t("decks")})}var Wh=({token:e})=>rr(i("its_key"),e,o("p",{children:i("about_a_key")})),Kw=(e,t)=>g(j.POST("/v1/operator/applications",{params:{query:{reason:e}},body:{name:t}})).then(Wh);function Gh(){let e=n=>g(j.GET("/v1/operator/applications",{params:{query:{cursor:n}}})),t={label:i("name"),maxLength:40,required:!0};return o("section",{class:"panel",children:[o("div",{class:"row",children:o(Y,{label:i("add_an_application"),about:i("about_applications"),field:t,primary:!0,routine:!0,run:Kw})}),o(ue,{of:ot("applications",e),empty:i("no_applications"),children:n=>o(Vw,{...n},n.id)})]})}function Vw({id:e,name:t,created_at:n,suspended:r,redirect_uris:a}){let s=we(e,t),l=c=>g(j.POST("/v1/operator/applications/{application}/token",{params:{path:{application:e},query:{reason:c}}})).then(Wh);return o("li",{children:[o("strong",{children:s}),o(ye,{urgent:!0,when:r,children:i("under_suspension")}),o("small",{children:i("registered_on_time",{time:V(n)})}),a.map(c=>o("small",{children:$(c)},c)),o("div",{class:"row",children:[o(Y,{label:i("replace_the_key"),to:s,about:i("about_replacing_a_key"),run:l}),r?o(Y,{label:i("lift_the_suspension"),to:s,about:i("about_resuming_an_application"),run:c=>ar(e,{suspended:!1},c)}):o(Y,{label:i("suspend"),to:s,about:i("about_suspending_an_application"),run:c=>ar(e,{suspended:!0},c)}),o(Y,{label:i("set_the_redirects"),to:s,about:i("about_redirects"),field:{label:i("one_address_a_line"),maxLength:2e4,rows:3,value:a.join(`
`)},routine:!0,run:(c,d)=>ar(e,{redirect_uris:d.match(/\S+/g)??[]},c)})]})]})}var Kh=({id:e,name:t})=>`${$(t)} ${rt(e)}`;function Vh(){return o("section",{class:"panel",children:o(ue,{of:ot("books",t=>g(j.GET("/v1/books",{params:{query:{cursor:t}}}))),empty:i("none_yet"),children:t=>{let n=t.balances.find(({player:r})=>r===t.treasurer);return o("li",{children:o("a",{href:M(`operator/books/${t.id}`),children:o("span",{children:[o("strong",{children:Kh(t)}),o("small",{children:[n&&`${i("treasurer_is_name",{name:we(n.player,n.name)})} \xB7 `,V(t.created_at)]})]})})},t.id)}})})}function Yh({id:e}){let t=pe({id:e}),{value:n,error:r}=nt(()=>g(j.GET("/v1/books/{book}",{params:t})));if(!n)return r?o(B,{error:r}):o("p",{role:"status",children:i("loading")});let a=(s,l)=>g(j.PATCH("/v1/books/{book}",{params:{...t,query:{reason:l}},body:{treasurer:s}}));return o("section",{class:"panel",children:[o("h2",{children:Kh(n)}),o("p",{class:"soft",children:[V(n.created_at)," \xB7 ",o("code",{children:e})]}),o(ue,{of:{items:Yt(n),error:r},empty:i("book_has_no_members"),children:({player:s,name:l})=>o("li",{class:"row spread",children:[o("span",{children:[o(at,{id:s,name:l}),o(ye,{when:s===n.treasurer,children:i("treasurer")})]}),n.treasurer&&s!==n.treasurer&&o(Y,{label:i("make_treasurer"),to:we(s,l),about:i("about_handing_over"),run:c=>a(s,c)})]},s)})]})}function Zh(){let e=nt(()=>g(j.GET("/v1/operator/failed-jobs"))),t=nt(()=>g(j.GET("/v1/operator/failed-audits")));return o("div",{class:"columns",children:[o("section",{class:"panel",children:[o("h2",{children:i("failed_jobs")}),o(ue,{of:{items:e.value?.items,error:e.error},empty:i("nothing_has_failed"),children:n=>o(Yw,{...n},n.id)})]}),o("section",{class:"panel",children:[o("h2",{children:i("failed_audits")}),o(ue,{of:{items:t.value?.items,error:t.error},empty:i("nothing_has_failed"),children:n=>o(Zw,{...n},n.table)})]})]})}var Qh=()=>i("it_runs_again");function Yw({id:e,kind:t,subject:n,attempts:r,error:a,at:s}){let l=`${t} ${rt(n)}`,c=d=>({params:{path:{job:e},query:{reason:d}}});return o("li",{children:[o("strong",{children:t})," ",o("code",{children:n}),o("div",{children:$(a)}),o("small",{children:i("attempts_until_time",{count:r,time:V(s)})}),o("div",{class:"row",children:[o(Y,{label:i("run_it_again"),to:l,about:i("about_retrying"),routine:!0,run:d=>g(j.POST("/v1/operator/failed-jobs/{job}/retry",c(d))).then(Qh)}),o(Y,{label:i("dismiss_the_job"),to:l,about:i("about_dismissing_a_job"),routine:!0,run:d=>g(j.DELETE("/v1/operator/failed-jobs/{job}",c(d)))})]})]})}function Zw({table:e,at:t,problems:n}){let r=i("table_with_tag",{tag:rt(e)}),a=s=>({params:{path:{table:e},query:{reason:s}}});return o("li",{children:[o("strong",{children:o(jn,{id:e})}),n.map(s=>o("div",{children:$(s.detail)},s.check)),o("small",{children:V(t)}),o("div",{class:"row",children:[o(Y,{label:i("run_it_again"),to:r,about:i("about_retrying"),routine:!0,run:s=>g(j.POST("/v1/operator/failed-audits/{table}/retry",a(s))).then(Qh)}),o(Y,{label:i("dismiss_the_audit"),to:r,about:i("about_dismissing_an_audit"),routine:!0,run:s=>g(j.DELETE("/v1/operator/failed-audits/{table}",a(s)))})]})]})}var hd;function Xh(){let{value:e,error:t}=nt(()=>g(j.GET("/v1/operator/health")));return hd=e??hd,{health:hd,error:t}}var bi=({children:e})=>o("p",{class:"trouble loud",role:"alert",children:e}),ef=({health:e})=>o(k,{children:[!e.store_up&&o(bi,{children:i("the_store_is_down")}),e.nearly_full&&o(bi,{children:i("the_store_is_nearly_full")}),e.archive_up===!1&&o(bi,{children:i("the_archive_is_down")}),!!e.archive_missing_tables&&o(bi,{children:i("the_archive_lacks_tables",{count:e.archive_missing_tables})})]}),Jh=e=>`${Math.round(e)}\xA0s`;function tf({health:e}){let{memory_bytes:t,memory_limit_bytes:n}=e;return o("div",{class:"columns",children:[o("section",{class:"panel",children:[o("h2",{children:i("this_server")}),o(mc,{label:i("memory"),bytes:t,most:n}),o(ms,{rows:[[i("memory"),so(t,n)],[i("the_store"),i("up_or_down",{up:e.store_up})],[i("the_archive"),i("up_or_down",{up:e.archive_up})],[i("who_can_read"),e.private?i("members_only"):i("anyone")]]}),n===null&&o("p",{class:"aside",children:i("no_memory_limit")})]}),o("section",{class:"panel",children:[o("h2",{children:i("work_that_waits")}),o(ms,{rows:[[i("open_reports"),String(e.open_reports)],[i("failed_jobs"),String(e.failed_jobs)],[i("failed_audits"),String(e.failed_audits)],[i("oldest_waiting_job"),Jh(e.outbox_age_seconds)],[i("lag_of_the_log"),Jh(e.log_lag_seconds)]]})]})]})}async function Qw(e,t){let{url:n,path:r}=await g(j.POST("/v1/operator/invitations",{body:{note:t||void 0,reason:e}})),a=Kr(new URL(n))?new URL(`.${r}`,location.href).href:n,s=o(k,{children:[o(ys,{text:a,label:i("a_qr_code_of_the_link")}),Kr(new URL(a))&&o("p",{class:"aside",children:i("a_link_for_this_machine_only")})]});await rr(i("invite_link"),a,s)}var Jw=(e,t)=>g(j.DELETE("/v1/operator/invitations/{invitation}",{params:{path:{invitation:e},query:{reason:t}}}));function nf(){let e=s=>g(j.GET("/v1/operator/invitations",{params:{query:{cursor:s}}})),{value:t,error:n}=nt(()=>He(e)),r=t?.toSorted((s,l)=>l.created_at.localeCompare(s.created_at)),a={label:i("whom_it_is_for"),maxLength:80};return o("section",{class:"panel",children:[o("div",{class:"row",children:o(Y,{label:i("invite_somebody"),about:i("about_inviting"),field:a,primary:!0,routine:!0,run:Qw})}),o(ue,{of:{items:r,error:n},empty:i("no_invitations"),children:({id:s,note:l,status:c,expires_at:d,player:u,player_name:_})=>{let p=l?$(l):rt(s);return o("li",{class:"row spread",children:[o("span",{children:[o("strong",{children:p}),o("small",{children:u?J("invitation_used_by",{name:o(at,{id:u,name:_})}):i("state_of_an_invitation",{status:c,time:V(d)})})]}),c==="open"&&o(Y,{label:i("withdraw"),to:p,about:i("about_withdrawing"),routine:!0,run:m=>Jw(s,m)})]},s)}})]})}function of(){return o("section",{class:"panel",children:o(ue,{of:ot("actions",t=>g(j.GET("/v1/operator/actions",{params:{query:{cursor:t}}}))),empty:i("no_acts"),children:t=>o(Hr,{...t,children:o(Xw,{...t})},t.id)})})}function Xw(e){let{subject:t,subject_name:n,players:r}=e;return Ur(e)?o(jn,{id:t}):e.action==="hand_over_book"?o(gi,{id:t}):r.includes(t)?o(at,{id:t,name:n}):we(t,n)}var ek=250,fd=({of:e})=>o(k,{children:[o(ye,{urgent:!0,when:e.suspended,children:i("under_suspension")}),o(ye,{when:e.name_locked,children:i("name_locked")}),o(ye,{when:e.deleted,children:i("tag_for_a_deleted_account")}),o(ye,{when:e.application,children:i("of_an_application")})]});function rf({address:e}){let[t,n]=We("search",""),[r,a]=We("suspended",!1),s=P(()=>Fn(ek).then(()=>t.trim()),[t]).value??t.trim(),l={q:s||void 0,suspended:r||void 0,address:e},d=ot("players",u=>g(j.GET("/v1/operator/players",{params:{query:{...l,cursor:u}}})),[s,r,e]);return o("section",{class:"panel",children:[o("div",{class:"row end",children:[o(L,{label:i("name_or_id"),children:o("input",{type:"search",dir:"auto",maxLength:40,value:t,onInput:u=>n(u.currentTarget.value)})}),o("label",{class:"check",children:[o("input",{type:"checkbox",checked:r,onChange:()=>a(!r)}),i("only_under_suspension")]})]}),e&&o("p",{class:"aside",children:[i("only_from_one_address")," ",o("a",{href:M("operator/players"),children:i("show_everybody")})]}),o(ue,{of:d,empty:i("nobody_fits"),children:u=>o("li",{children:o("a",{href:M(`operator/players/${u.id}`),children:o("span",{children:[o("strong",{children:we(u.id,u.name)}),o(fd,{of:u}),o("small",{children:i("registered_on_time",{time:V(u.registered_at)})})]})})},u.id)})]})}var sf={open:i("report_open"),resolved:i("report_resolved"),dismissed:i("report_dismissed")},af=10;function tk(e){let t=e.trim().split(/\s*[\n\r\u2028\u2029]\s*/).map(n=>$(n));return[...t.slice(0,af-1),t.slice(af-1).join(" ")].join(`
`).trim()}function lf(){let[e,t]=We("status","open"),n=r=>g(j.GET("/v1/operator/reports",{params:{query:{status:e,cursor:r}}}));return o("section",{class:"panel",children:[o("div",{class:"fields pairs",children:o(ra,{label:i("status"),choices:sf,value:e,set:t})}),o(ue,{of:ot("reports",n,[e]),empty:i("no_reports"),children:r=>o(gd,{...r},r.id)})]})}function gd(e){let t=we(e.player,e.player_name),n=r=>a=>g(j.PATCH("/v1/operator/reports/{report}",{params:{path:{report:e.id}},body:{status:r,reason:a}}));return o("li",{children:[o("strong",{children:o(at,{id:e.player,name:e.player_name})}),o(ye,{when:e.status!=="open",children:sf[e.status]}),o("p",{class:"aside complaint",dir:"auto",children:e.reason===null?i("erased_with_its_account"):tk(e.reason)}),o("small",{children:[J("reported_by",{name:o(at,{id:e.reporter,name:e.reporter_name})})," \xB7"," ",V(e.created_at)," ",e.table&&o(k,{children:["\xB7 ",o(jn,{id:e.table})]})]}),o("div",{class:"row",children:e.status==="open"?o(k,{children:[o(Y,{label:i("resolve"),to:t,about:i("about_resolving"),routine:!0,run:n("resolved")}),o(Y,{label:i("dismiss_the_report"),to:t,about:i("about_dismissing_a_report"),routine:!0,run:n("dismissed")})]}):o(Y,{label:i("reopen"),to:t,about:i("about_reopening"),routine:!0,run:n("open")})})]})}var cf={playing:i("in_play"),waiting:i("waiting_for_players"),finished:i("finished")},wi=({id:e,name:t,game:n})=>`${t?`${$(t)}: `:""}${Q[n]} ${rt(e)}`,yd=({status:e,reason:t})=>e==="finished"?i("how_a_table_ended",{reason:t}):cf[e];function ki({player:e}){let[t,n]=We("status",""),[r,a]=We("game",""),s={player:e,status:t||void 0,game:r||void 0,limit:20},l=c=>g(j.GET("/v1/tables",{params:{query:{...s,cursor:c}}}));return o("section",{class:"panel",children:[e&&o("h2",{children:i("tables")}),o("div",{class:"fields pairs",children:[o(ra,{label:i("status"),choices:{"":i("any"),...cf},value:t,set:n}),o(ra,{label:i("game"),choices:{"":i("any"),...Q},value:r,set:a})]}),o(ue,{of:ot("tables",l,[t,r]),empty:i("no_table_fits"),children:c=>o("li",{children:o("a",{href:M(`operator/tables/${c.id}`),children:[o("span",{children:[o("strong",{children:wi(c)}),o("small",{children:Wc(c)})]}),o("span",{class:"tag",children:yd(c)})]})},c.id)})]})}var vd=(e,t)=>({params:{path:{player:e},query:{reason:t}}});function df({id:e}){let t=()=>g(j.GET("/v1/operator/players/{player}",{params:{path:{player:e}}})),{value:n,error:r}=nt(t);if(!n)return r?o(B,{error:r}):o("p",{role:"status",children:i("loading")});let a=we(e,n.name);return o("div",{class:"columns",children:[o("div",{children:[o("section",{class:"panel",children:[o("h2",{children:[a,o(fd,{of:n})]}),o("p",{class:"soft",children:[i("registered_on_time",{time:V(n.registered_at)})," ",o("code",{children:e})]}),n.address&&o("p",{children:o("a",{href:M("operator/players",{address:n.address}),children:i("others_from_this_address")})}),o(B,{error:r}),!n.deleted&&o(nk,{player:n})]}),o("section",{class:"panel",children:[o("h2",{children:i("reports")}),o(ue,{of:{items:n.reports},empty:i("no_reports"),children:s=>o(gd,{...s},s.id)})]}),o("section",{class:"panel",children:[o("h2",{children:i("log")}),o(ue,{of:{items:n.history},empty:i("no_acts"),children:s=>o(Hr,{...s,children:[Ur(s)&&o(jn,{id:s.subject}),s.action==="hand_over_book"&&o(gi,{id:s.subject})]},s.id)})]})]}),o("div",{children:[o("section",{class:"panel",children:[o("h2",{children:i("storage")}),o(hc,{of:n.storage}),o(Y,{label:i("purge"),to:a,about:i("about_purging"),run:s=>yi(e,s).then(vi)})]}),!n.deleted&&o(ok,{player:n}),o(ki,{player:e})]})]})}function nk({player:{id:e,name:t,suspended:n,name_locked:r}}){let a=we(e,t);return o("div",{class:"row",children:[n?o(Y,{label:i("lift_the_suspension"),to:a,about:i("about_lifting"),run:s=>ko(e,{suspended:!1,reason:s})}):o(Y,{label:i("suspend"),to:a,about:i("about_suspending"),run:s=>ko(e,{suspended:!0,reason:s})}),o(Y,{label:i("erase_the_name"),to:a,about:i("about_erasing_a_name"),run:s=>g(j.DELETE("/v1/operator/players/{player}/name",vd(e,s)))}),r?o(Y,{label:i("unlock_the_name"),to:a,about:i("about_unlocking_a_name"),run:s=>ko(e,{name_locked:!1,reason:s})}):o(Y,{label:i("lock_the_name"),to:a,about:i("about_locking_a_name"),run:s=>ko(e,{name_locked:!0,reason:s})})]})}function ok({player:{id:e,name:t}}){let n=we(e,t),r=()=>g(j.GET("/v1/operator/players/{player}/tokens",{params:{path:{player:e}}})),{value:a,error:s}=nt(r),l=(d,u)=>g(j.DELETE("/v1/operator/players/{player}/tokens/{token}",{params:{path:{player:e,token:d},query:{reason:u}}}));async function c(d){let{token:u}=await g(j.POST("/v1/operator/players/{player}/token",vd(e,d)));await rr(i("the_new_token"),u,o("p",{children:i("how_to_use_an_issued_token")}))}return o("section",{class:"panel",children:[o("h2",{children:i("devices_and_tokens")}),o(ue,{of:{items:a?.items,error:s},empty:i("none_yet"),children:d=>o("li",{class:"row spread",children:[o("span",{children:[o("strong",{children:_t(d)}),o(vs,{token:d}),o("small",{children:d.last_used_at?i("last_used_on_time",{time:V(d.last_used_at)}):i("not_used_yet")})]}),o(Y,{label:i("end_the_token"),to:_t(d),about:i("whatever_uses_name_is_signed_out",{name:_t(d)}),run:u=>l(d.id,u)})]},d.id)}),o("div",{class:"row",children:[o(Y,{label:i("issue_a_token"),to:n,about:i("about_issuing_a_token"),run:c}),o(Y,{label:i("end_all_tokens"),to:n,about:i("about_ending_all_tokens"),run:d=>g(j.DELETE("/v1/operator/players/{player}/tokens",vd(e,d)))})]})]})}var uf=5,rk=({id:e,isApplication:t},n)=>t?ar(e,{suspended:!0},n):ko(e,{suspended:!0,reason:n}).catch(ae("not_found"));async function _f(e,t){let n=a=>s=>{throw new Error(i("stopped_at_name",{name:a.name,why:s.message}))};for(let a=0;a<e.length;a+=uf)sc(i("suspending_done_of_count",{done:a,count:e.length})),await Promise.all(e.slice(a,a+uf).map(s=>rk(s,t).catch(n(s))));let r=[];for(let a of e)sc(i("purging_done_of_count",{done:r.length,count:e.length})),r.push(await yi(a.id,t).catch(n(a)));return vi(...r)}function pf(){let t=ot("storage",d=>g(j.GET("/v1/operator/storage",{params:{query:{cursor:d}}}))),[n,r]=We("chosen",[]),a=d=>n.some(u=>u.id===d),s=d=>r(a(d.id)?n.filter(({id:u})=>u!==d.id):[...n,d]);async function l(d){let _=(await He(p=>g(j.GET("/v1/operator/players",{params:{query:{address:d,cursor:p}}})))).filter(({id:p})=>!a(p));r([...n,..._.map(({id:p,name:m})=>({id:p,name:we(p,m)}))])}async function c(d){let u=await _f(n,d);return r([]),u}return o("section",{class:"panel",children:[o("p",{class:"soft",children:i("about_the_storage_list")}),o(ue,{of:t,empty:i("nothing_is_stored"),children:({owner:d,name:u,is_application:_,suspended:p,address:m,...h})=>o("li",{class:"row spread",children:[o("div",{class:"check",children:[o("input",{type:"checkbox","aria-label":i("select_name",{name:we(d,u)}),checked:a(d),onChange:()=>s({id:d,name:we(d,u),isApplication:_})}),o("span",{children:[o("strong",{children:_?we(d,u):o(at,{id:d,name:u})}),o(ye,{when:_,children:i("an_application")}),o(ye,{urgent:!0,when:p,children:i("under_suspension")}),o("div",{children:so(h.bytes,h.quota)}),o("small",{children:i("parts_of_storage",{tables:Tt(h.tables),books:Tt(h.books),sets:Tt(h.card_sets),today:Tt(h.today)})})]})]}),m&&o("button",{type:"button",onClick:()=>A(()=>l(m)),children:i("select_all_from_address",{address:rt(m)})})]},d)}),n.length>0&&o("div",{class:"row selection",children:[o("strong",{role:"status",children:i("count_selected",{count:n.length})}),o(Y,{label:i("suspend_and_purge"),about:o(k,{children:[i("about_suspending_and_purging",{count:n.length})," ",o("span",{class:"subject",children:n.map(({name:d})=>d).join(", ")})]}),primary:!0,run:c}),o("button",{type:"button",onClick:()=>r([]),children:i("select_none")})]})]})}var ak=30,sk=200;async function ik(e){let t={table:e},n=await g(j.GET("/v1/tables/{table}",{params:{path:t}})).catch(c=>{throw X(c,"not_found")?new Error(i("table_is_gone")):c}),r={after:Math.max(0,n.version-ak),text:!0},[{events:a},s,l]=await Promise.all([g(j.GET("/v1/tables/{table}/events",{params:{path:t,query:r}})),r.after?g(j.GET("/v1/tables/{table}/events",{params:{path:t,query:{after:0,limit:sk}}})):void 0,n.rated?g(j.GET("/v1/tables/{table}/ratings",{params:{path:t}})):void 0]);return{table:n,events:a,ratings:l,entropy:lk([...s?.events??[],...a])}}var lk=e=>new Map(e.flatMap(t=>t.type==="player_seated"&&/[^0-9a-f]/.test(t.data.entropy)?[[t.data.player,t.data.entropy]]:[]));function mf({id:e}){let{value:t,error:n}=nt(()=>ik(e));if(!t)return n?o(B,{error:n}):o("p",{role:"status",children:i("loading")});let{table:r,events:a,ratings:s,entropy:l}=t,c=[...r.replaced,...r.seats,...r.invited].flatMap(u=>u??[]),d=a.findLast(u=>u.type==="table_finished");return o("div",{class:"columns",children:[o("section",{class:"panel",children:[o("h2",{children:wi(r)}),o("p",{children:[o("span",{class:"tag",children:yd({status:r.status,reason:d?.data.reason})}),o(ye,{when:r.rated,children:i("rated")}),o(ye,{urgent:!0,when:r.hidden,children:i("hidden")})," ",r.stake&&o(Ge,{...r.stake})]}),o("p",{class:"soft",children:[V(r.created_at)," \xB7 ",o("code",{children:e})]}),s?.taken_out&&o("p",{class:"aside",children:i("taken_out_of_the_ratings")}),o("ul",{class:"list",children:[c.map(({player:u,name:_,display_name:p},m)=>o("li",{children:[o("span",{children:u.startsWith("bot-")?p:o(at,{id:u,name:_})}),o(ye,{when:u===r.creator,children:i("created_it")}),o(ye,{when:r.invited.some(h=>h.player===u),children:i("has_an_invitation")}),l.has(u)&&o("small",{children:i("entropy_given",{text:$(l.get(u))})})]},`${u} ${m}`)),r.creator!=="matchmaker"&&!c.some(({player:u})=>u===r.creator)&&o("li",{children:[o("span",{children:o(at,{id:r.creator,name:r.invited[0]?.invited_by})}),o(ye,{when:!0,children:i("created_it")})]})]}),o(B,{error:n}),o(ck,{table:r,counted:!!s?.ratings.length})]}),o("section",{class:"panel",children:[o("h2",{children:i("latest_moves")}),o(ue,{of:{items:a.filter(({text:u})=>u).toReversed()},empty:i("none_yet"),children:({version:u,text:_})=>o("li",{children:_},u)})]})]})}function ck({table:e,counted:t}){let[n,r]=[wi(e),{table:e.id}],a=c=>({params:{path:r},body:{reason:c}}),s=c=>({params:{path:r,query:{reason:c}}}),l=c=>d=>g(j.PATCH("/v1/operator/tables/{table}",{params:{path:r},body:{hidden:c,reason:d}}));return o("div",{class:"row",children:[e.status!=="finished"&&o(Y,{label:i("close_the_table"),to:n,about:i("about_closing_a_table"),run:c=>g(j.POST("/v1/operator/tables/{table}/close",a(c)))}),e.status==="playing"&&e.round>0&&o(Y,{label:i("void_the_round"),to:n,about:i("about_voiding"),run:c=>g(j.POST("/v1/operator/tables/{table}/void",a(c)))}),e.hidden?o(Y,{label:i("show_the_table"),to:n,about:i("about_showing"),run:l(!1)}):o(Y,{label:i("hide_the_table"),to:n,about:i("about_hiding"),run:l(!0)}),t&&o(Y,{label:i("take_out_of_the_ratings"),to:n,about:i("about_taking_out"),run:c=>g(j.DELETE("/v1/operator/tables/{table}/ratings",s(c)))}),e.name&&o(Y,{label:i("erase_the_tables_name"),to:n,about:i("about_erasing_a_tables_name"),run:c=>g(j.DELETE("/v1/operator/tables/{table}/name",s(c)))})]})}var bd={health:i("health"),players:i("players"),reports:i("reports"),tables:i("tables"),books:i("books"),invitations:i("invitations"),applications:i("applications"),storage:i("storage"),failures:i("failures"),log:i("log")};async function dk(e){let t=new Error(i("not_the_operators_token"));if(/[^ -~]/.test(e("token")))throw t;let n={Authorization:`Bearer ${e("token")}`};await g(j.GET("/v1/operator/health",{headers:n})).catch(r=>{throw X(r,"unauthenticated","forbidden")?t:r}),Bn.set(e("token"))}function hf(e){return Bn.use()?o(uk,{...e,tab:Object.hasOwn(bd,e.tab)?e.tab:"health"}):o("section",{class:"panel narrow",children:[o(U,{children:i("operators_console")}),o("p",{children:i("about_the_operators_token")}),o("form",{class:"row end",onSubmit:Z(dk),children:[o(L,{label:i("operators_token"),children:o("input",{name:"token",type:"password",required:!0,autocomplete:"off"})}),o("button",{type:"submit",class:"primary",children:i("open_the_console")})]})]})}function uk({tab:e,item:t,query:n}){let{health:r,error:a}=Xh(),s={reports:r?.open_reports,failures:(r?.failed_jobs??0)+(r?.failed_audits??0)};return o("div",{class:"console typed",children:[o("div",{class:"bar",children:[o(U,{tab:`${bd[e]} \xB7 ${i("operators_console")}`,children:i("operators_console")}),o("span",{class:"gap"}),o("button",{type:"button",class:"quiet",onClick:()=>Bn.set(void 0),children:i("lock_the_console")})]}),r&&o(ef,{health:r}),o("nav",{class:"tabs","aria-label":i("operators_console"),children:Object.entries(bd).map(([l,c])=>o("a",{href:M(`operator/${l}`),"aria-current":l===e&&"page",children:[c,o(ye,{urgent:!0,when:s[l],children:String(s[l])})]},l))}),e==="health"&&(a?o(B,{error:a}):r&&o(tf,{health:r})),e==="players"&&(t?o(df,{id:t}):o(rf,{address:n.get("address")??void 0})),e==="reports"&&o(lf,{}),e==="tables"&&(t?o(mf,{id:t}):o(ki,{})),e==="books"&&(t?o(Yh,{id:t}):o(Vh,{})),e==="invitations"&&o(nf,{}),e==="applications"&&o(Gh,{}),e==="storage"&&o(pf,{}),e==="failures"&&o(Zh,{}),e==="log"&&o(of,{})]})}var Ti=({games:e,provisional:t})=>i("rated_games",{games:e,provisional:t}),sr=({rating:e,provisional:t})=>o("strong",{class:"rating",children:[e,t&&o("abbr",{title:i("provisional"),children:"?"})]});var ff=e=>e?{}:{provisional:"false"};function gf({game:e}){let t=C.use(),n=qo().query.get("provisional")!=="false",r=c=>g(v.GET("/v1/leaderboards/{game}",{params:{path:{game:e},query:{cursor:c,limit:50,provisional:n}}})),{items:a,more:s,error:l}=tt("leaders",r,[e,n]);return o("div",{class:"narrow",children:[o(U,{children:i("leaderboards")}),o("nav",{class:"tabs","aria-label":i("games"),children:Object.entries(Q).map(([c,d])=>o("a",{href:M(`leaders/${c}`,ff(n)),"aria-current":c===e?"page":void 0,children:d},c))}),o("section",{class:"panel",children:[o("label",{class:"check",children:[o("input",{type:"checkbox",checked:n,onChange:()=>ie(`leaders/${e}`,ff(!n))}),i("show_provisional_ratings")]}),o("p",{class:"soft",children:i("a_rating_is_provisional")}),o(B,{error:l}),a?.length===0&&o("p",{class:"soft",children:n?i("nobody_has_finished_a_rated",{game:Q[e]}):i("nobody_has_an_established_rating",{game:Q[e]})}),o("ol",{class:"list",children:a?.map((c,d)=>o("li",{children:o("a",{href:M(`players/${c.player}`),children:[o("span",{children:[o("strong",{children:[d+1,". ",c.display_name]})," ",c.player===t?.id&&o("span",{class:"tag gold",children:i("you")}),o("small",{children:Ti(c)})]}),o(sr,{...c})]})},c.player))}),o("div",{class:"row",children:[o(se,{more:s,children:i("show_more_players")}),o("a",{class:"button primary",href:"#/find",children:i("find_players")}),t&&o("a",{class:"button",href:M(`players/${t.id}`),children:i("my_profile")})]})]})]})}var[aa,wd,_k,pk]=[42,250,10,100];function yf({player:e}){let t=()=>g(v.GET("/v1/players/{player}/ratings",{params:{path:{player:e}}})),{value:n,error:r}=P(t,[e]),a=xt({player:e,status:"finished",limit:10});return n?o("section",{class:"panel narrow",children:[o(U,{children:$(n.name)}),!n.ratings.length&&o("p",{class:"soft",children:i("no_rated_game_yet")}),n.ratings.map(s=>o(mk,{player:e,rating:s},s.game)),o("h2",{children:i("recent_games")}),o(Vt,{tables:a.items,empty:i("none_that_you_can_see")}),o("div",{class:"row",children:[o(se,{more:a.more,children:i("show_more_games")}),o("a",{class:"button",href:M(`leaders/${n.ratings[0]?.game??""}`),children:i("leaderboards")}),o(_c,{player:e,name:$(n.name)})]})]}):o(_e,{error:r})}function mk({player:e,rating:t}){let n={path:{player:e,game:t.game},query:{limit:100}},r=P(()=>g(v.GET("/v1/players/{player}/ratings/{game}",{params:n})),[e]).value,a=r?.items.filter(({undoing:s})=>s).length;return o(k,{children:[o("h2",{children:Q[t.game]}),o("p",{children:J("rating_from_games",{rating:o(sr,{...t}),games:Ti(t)})}),r&&o(hk,{changes:r.items.toReversed()}),!!a&&o("p",{class:"soft",children:i("games_taken_out_of_a_rating",{count:a})})]})}function hk({changes:e}){let[t,n]=[e[0],e.at(-1)];if(!t||!n)return null;let r=t.rating-t.change,a=[r,...e.map(({rating:_})=>_)],[s,l]=[Math.min(...a)-20,Math.max(...a)+20],c=_=>aa+wd*_/e.length,d=_=>_k+pk*(l-_)/(l-s),u=i("the_rating_went_from_start",{start:r,rating:n.rating,change:Bt(n.change)});return o("svg",{class:"chart",viewBox:"0 0 300 130",role:"img","aria-label":u,children:[[s,l].map(_=>o("g",{children:[o("path",{d:`M${aa} ${d(_)}h${wd}`,stroke:"#d9cdb4"}),o("text",{x:aa-5,y:d(_)+4,"text-anchor":"end","font-size":"11",children:_})]},_)),o("polyline",{points:a.map((_,p)=>`${c(p)},${d(_)}`).join(" "),fill:"none",stroke:"#1d4f9c","stroke-width":"2"}),o("text",{x:aa,y:"126","font-size":"11",children:ao(t.at)}),o("text",{x:aa+wd,y:"126","text-anchor":"end","font-size":"11",children:ao(n.at)})]})}var fk=2e4,kd=Se(null);function vf(e){async function t(){let n=performance.now(),{now:r}=await g(v.GET("/v1/time")),a=performance.now(),[s,l]=[Date.parse(r)-a,Date.parse(r)-n];kd.set(Math.min(Math.max(kd.get()??s,s),l))}P(async()=>e&&t(),[e],fk)}function sa(e){let t=kd.use(),[,n]=O(0);return G(()=>{let r=e?setInterval(()=>n(performance.now()),500):0;return()=>clearInterval(r)},[e]),e&&t!==null?Date.parse(e)-performance.now()-t:void 0}function ir({deadline:e}){let t=sa(e);if(t===void 0)return null;let n=Math.max(0,Math.floor(t/1e3)),r=n>=3600?i("hours_left",{hours:Math.floor(n/3600)}):`${Math.floor(n/60)}:${String(n%60).padStart(2,"0")}`;return o("span",{role:"timer",class:n<=10?"tag urgent":"tag",children:r})}var Be=(e,t)=>e.seats[t??-1]?.display_name??i("free_seat"),Si=(e,t)=>[...new Set([...e.replaced.filter(n=>n.seat===t).map(n=>n.display_name),Be(e,t)])].join(" / "),xi=e=>e.open_seats.length?i("waiting_for_a_substitute"):i("waiting_for_names",{names:ft(e.to_act.map(t=>e.seats[t]))});function lr(e){return ht(e)?i("ready_warning_when_matched"):e.turn_seconds?e.substitutes?i("ready_warning_with_substitutes"):i("ready_warning"):""}function Ei(e){let{table:t,seat:n,live:r,children:a}=e,s=t.to_act.includes(n);return o("div",{class:s?"player to-act":"player",children:[o("strong",{children:[s&&o("span",{"aria-hidden":"true",children:"\u25B8"}),o(ls,{of:Be(t,n)})]}),o("span",{class:"tags",children:[t.seats[n]?.left&&o("span",{class:"tag",children:i("absent")}),t.pause_asked_by.includes(n)&&!t.paused&&o("span",{class:"tag gold",children:i("tag_for_a_pause")}),a,r&&s&&t.deadline&&o(ir,{deadline:t.deadline})]})]})}var Ci=({urgent:e,children:t})=>o("p",{class:e?"prompt urgent":"prompt",role:"status",tabIndex:-1,children:t}),$i=({table:e})=>[...e.seats,...e.invited].map(t=>t?.application&&o("p",{class:"via",children:i("name_plays_through_application_which",{name:t.display_name,application:$(t.application)})},t.player));var gk=20,yk=1e3,Ai=({of:e})=>o(k,{children:[...e.entries()].map(([t,n])=>o("td",{children:Bt(n)},t))});function vk(e,t){let n=e.score.rounds,r=n[0]??{round:1,version:0},[a,s]=O(!1),[l,c]=O([]),d=a&&(l.at(-1)?.version??0)<r.version,{error:u}=P(async()=>{if(!d)return;let p={...un(e.id,t),query:{limit:yk}},m=await g(v.GET("/v1/tables/{table}/score",{params:p,fetch:oo}));"rounds"in m&&c(m.rounds)},[d]),_=!a&&n.length===gk&&r.round>1?()=>s(!0):void 0;return{deals:[...l.filter(({version:p})=>p<r.version),...n],more:_,error:u}}function Ri({table:e,invite:t}){let{totals:n,forfeit:r}=e.score,{deals:a,more:s,error:l}=vk(e,t),c=e.options.deals,d=(m=1/0)=>[...n.keys()].map(h=>e.replaced.find(f=>f.seat===h&&f.last_round>=m)?.display_name??Be(e,h)),u=m=>o("tr",{class:"line-up",children:[o("th",{scope:"col",children:i("deal")}),[...d(m).entries()].map(([h,f])=>o("th",{scope:"col",children:o(ls,{of:f})},h))]}),_=Kt({...e.score,...e}),p=e.replaced.length>0;return o("section",{class:"panel",children:[o("h2",{children:i("score_heading",{count:c??0})}),o(se,{more:s,children:i("show_earlier_deals")}),o(B,{error:l}),o(kt,{label:i("the_score_sheet"),children:o("table",{class:"figures sheet",children:[o("thead",{children:u(a[0]?.round)}),o("tbody",{children:[a.map(({round:m,contract:h,stakes:f},b)=>o(k,{children:[b>0&&String(d(m))!==String(d(a[b-1]?.round))&&u(m),o("tr",{children:[o("th",{scope:"row",children:o("a",{href:M(`replays/${e.id}`,{round:m}),children:[e.score.deals-a.length+b+1," ",o("small",{children:h})]})}),o(Ai,{of:f})]})]},m)),r&&!p&&o("tr",{children:[o("th",{scope:"row",children:i("forfeit")}),o(Ai,{of:r.stakes})]})]}),o("tfoot",{hidden:p,children:o("tr",{children:[o("th",{scope:"row",children:i("total")}),o(Ai,{of:n})]})})]})}),p&&o("table",{class:"figures by-player",children:[o("thead",{children:o("tr",{children:[o("th",{scope:"col",children:i("name")}),r&&o("th",{scope:"col",children:i("forfeit")}),o("th",{scope:"col",children:i("total")})]})}),o("tbody",{children:_.map(({player:m,display_name:h,total:f})=>o("tr",{children:[o("th",{scope:"row",children:h}),o(Ai,{of:r?[r.by_player[m]??0,f]:[f]})]},m))})]})]})}var Td=150,bf=50;async function bk({id:e,invite:t,seats:n},r){let a=await Promise.all((n??[void 0]).map(s=>nr(e,t,{after:r,limit:Td+bf,seat:s})));return(a[0]?.events??[]).map((s,l)=>"data"in s&&"seat"in s.data&&a[s.data.seat]?.events[l]||s)}function Pi(e,t,n=[]){let r=Qt(()=>new Map,[e.history,String(e.seats)]),[a,s]=O(Td);for(let u of n)r.set(u.version,u);let l=Array.from({length:Math.min(a,t)},(u,_)=>t-_).reverse(),{error:c}=P(async()=>{for(let u of l)if(!r.has(u)){for(let _ of await bk(e,u-1-(u-1)%bf))r.set(_.version,_);if(!r.has(u))return}},[r,t,a]);return{events:l.flatMap(u=>r.get(u)??[]),error:c,more:t>a?()=>s(a+Td):void 0}}var Oi=(e,...t)=>t.flatMap(n=>e.findLast(r=>r.type===n)?.text??[]).join(" ");var wk=/^(player_seated|hand_dealt|hand_drawn|cards_drawn|turn_.*|response_.*|buff_activated)$/,kk=/^(life_changed|card_buried|mei_bounced|battle_fought|attack_negated)$/,Tk=(e,t)=>e.findLast(({cause:n})=>t!==null&&n?.seat===t)?.cause?.by==="clock";function Ii(e,t){let n=[],r=!0;for(let{type:a,text:s,cause:l}of e.toReversed()){let c=kk.test(a)||l?.by==="clock",d=a==="attack_declared"&&n.length;if(s&&!d&&(c||r&&!wk.test(a))&&n.unshift(s),r&&=!(l&&n.length),!r&&l&&(t===null||l.seat===t))break}return n.join(" ")}function Mi({table:e,events:t,live:n,children:r}){let a=n&&e.status==="playing";return o("div",{class:a?"banner live":"banner",children:[o(kt,{label:i("the_last_move"),children:o("p",{children:[r," ",a&&Tk(t,e.you)&&o("b",{children:i("my_time_ran_out")})]})}),a&&o(lc,{})]})}var Sk=(e,t)=>e.slice(0,t).some(({type:n})=>n==="seat_opened"),Li=({events:e,more:t,error:n,linkTo:r,children:a})=>o("section",{class:"panel log",children:[o("div",{class:"row spread",children:[o("h2",{children:i("moves")}),a]}),o(B,{error:n}),o(kt,{label:i("the_moves_so_far"),children:o("div",{role:"log",children:e.map(({version:s,type:l,text:c},d)=>c&&(l!=="player_seated"||Sk(e,d))&&o("p",{children:r?o("a",{href:r(s),children:c}):c},s))})}),o(se,{more:t,children:i("show_earlier_moves")})]});function wf({calls:e,move:t}){let[n,r]=O(e[0]?.card.charAt(1));async function a(s){let l=o("div",{class:"called",children:o(Ct,{card:s.card})});await D(i("call_this_card",{card:Et(s.card)}),l,i("call_it"))&&t(s)}return o("div",{class:"choices calls",children:[o("div",{children:Object.entries(nd).map(([s,l])=>o("button",{type:"button",class:s===n?"primary":"quiet","aria-pressed":s===n,onClick:()=>r(s),children:l},s))}),o("div",{class:"cards",children:e.filter(({card:s})=>s.charAt(1)===n).map(s=>o("button",{type:"button",onClick:()=>a(s),children:o(Ct,{card:s.card})},s.card))})]})}var kf=4,Tf=i("high_to_low"),Sf=({field:e})=>e.trick[0]?.card.charAt(1),Sd=e=>i("name_of_a_suit",{suit:e});function zi(e){let{field:t,hand:n}=e,r=Sf(e);if(!e.legal_moves.length)return xi(e);switch(t.phase){case"cut":return i("cut_the_deck_before_the_deal");case"bid":return i("bid_if_you_can_take");case"call":return t.contract==="chiamo"?i("call_a_partner"):i("call_a_card");case"discard":{let a=kf-(n?.monte?.length??0);return t.contract==="chiamo"&&t.alone&&a===kf?i("discard_alone",{count:a}):i("discard",{count:a})}case"give":return i("give_name_one_card",{name:Be(e,t.giver)});case"play":return r?n?.cards.some(a=>a.endsWith(r))?i("follow_suit",{suit:Sd(r),order:Tf}):i("you_have_no_suit_so",{suit:Sd(r)}):i("you_lead",{order:Tf});default:return`${i("ready_for_a_deal",{round:e.round})} ${lr(e)}`}}function xf(e,t,n){let r=Sf(e);return e.legal_moves.length?e.field.phase!=="play"?i("no_card_is_played_yet",{prompt:zi(e)}):r?i("the_card_cannot_be_played",{card:Et(t),suit:Sd(r)}):i("a_signal_must_be_true",{signal:n&&gn[n].means,card:Et(t)}):i("not_your_turn",{prompt:zi(e)})}function Ef({table:e,move:t}){let n=e.legal_moves,[r,a]=O(),[s,l]=O(),c=[...new Set(n.flatMap(m=>m.type==="play"&&m.signal?[m.signal]:[]))],d=m=>n.find(h=>"card"in h&&h.card===m&&(h.type!=="play"||(h.signal??void 0)===r)),u=t&&e.status==="playing",_=n.length>0&&["discard","give"].includes(e.field.phase),p=s&&d(s);return o(k,{children:[u&&o(Ci,{urgent:n.length>0,children:s&&!d(s)?xf(e,s,r):zi(e)}),u&&n.length>0&&!_&&e.field.phase!=="play"&&o(xk,{table:e,move:t}),_&&o("div",{class:"choices",children:o("button",{type:"button",class:p?"primary":"quiet",disabled:!p,onClick:()=>p&&t?.(p),children:p?i("part_with_a_card",{phase:e.field.phase,card:Et(s)}):i("pick_a_card_in_your_hand")})}),c.length>0&&o("div",{class:"choices",children:o("select",{"aria-label":i("signal_with_your_lead"),onChange:m=>a(m.currentTarget.value||void 0),children:[o("option",{value:"",children:i("no_signal_to_the_others_optional")}),c.map(m=>o("option",{value:m,children:[gn[m].name,": ",gn[m].means]},m))]})}),o("fieldset",{class:n.some(m=>"card"in m&&m.type!=="call")?"hand choosing":"hand",children:[o("legend",{class:"unseen",children:i("hand")}),e.hand?.cards.map(m=>{let h=d(m);return o("button",{type:"button",disabled:!u,"aria-disabled":!h,"aria-pressed":_?m===s:void 0,onClick:()=>h&&!_?t?.(h):l(m),children:o(Ct,{card:m})},m)})]})]})}function xk({table:e,move:t}){let n=e.legal_moves,[r,a]=O(Math.floor(n.length/2)),s=n[r];if(s?.type==="cut")return o("div",{class:"choices",children:[o("input",{type:"range","aria-label":i("where_to_cut"),"aria-valuetext":i("size_of_a_deck",{count:s.at}),max:n.length-1,value:r,onInput:c=>a(c.currentTarget.valueAsNumber)}),o("button",{type:"button",class:"primary",onClick:()=>t(s),children:i("cut_at_at",{at:s.at})})]});let l=n.filter(c=>c.type==="call");return l.length?o(wf,{calls:l,move:t}):o("div",{class:e.field.phase==="bid"?"choices bids":"choices",children:n.map(c=>c.type==="bid"?o("button",{type:"button",class:"bid",onClick:()=>t(c),children:[o("span",{children:c.contract})," ",o("small",{children:i("wins_or_loses_pays",{pays:ri(c.contract,e.options)})})," ",o("small",{children:ni[c.contract].means})]},c.contract):o("button",{type:"button",class:"primary",onClick:()=>t(c),children:c.type==="pass"?i("pass"):i("ready")},c.type))})}var Ek=["south","east","north","west"];function Cf({table:e,events:t,open:n,move:r}){let{field:a,hand:s}=e,l=m=>Ek[(m-(e.you??0)+4)%4],c=a.tricks.at(-1),[d,u]=a.trick.length?[a.trick,null]:[c?.cards??[],c?.winner],_=e.score.rounds.at(-1)?.round===e.round,p=(n??[e]).map(m=>m.hand?.monte).find(m=>m?.length);return o("section",{class:`board mediatore ${e.legal_moves.length?`to-${a.phase}`:""}`,"aria-label":i("the_card_table"),children:[o("div",{class:"felt",children:[[0,1,2,3].map(m=>o("div",{class:`seat ${l(m)}`,children:[o(Ei,{table:e,seat:m,live:!!r,children:o(Ck,{table:e,seat:m})}),m!==e.you&&o($k,{count:a.hand_sizes[m]??0,cards:n?.[m]?.hand?.cards})]},m)),o("div",{class:"middle",children:[d.map(({seat:m,card:h,signal:f})=>o("figure",{class:`played ${l(m)} ${m===u?"takes":""}`,children:[o(Ct,{card:h}),o("figcaption",{children:[o("span",{class:"unseen",children:[Be(e,m)," "]}),m===u?o("span",{class:"tag urgent",children:i("takes_it")}):f&&o("span",{class:"tag",children:gn[f].name})]})]},h)),!d.length&&a.shown_monte&&o(Jo,{cards:a.shown_monte,label:i("the_monte_shown")}),!d.length&&!a.shown_monte&&o("div",{class:"pile",children:[o("span",{class:"back"}),a.hand_sizes.some(Boolean)?i("monte"):i("deck")]})]})]}),o(Mi,{table:e,events:t,live:!!r,children:_?o("strong",{children:Oi(t,"deal_scored","round_settled")}):Ii(t,e.you)}),o(Ef,{table:e,move:r},e.decision),o("div",{class:"asides",children:[a.called&&o(Jo,{cards:[a.called],label:i("called",{card:Et(a.called)})}),!a.tricks.length&&s?.taken&&!a.shown_monte&&o(Jo,{cards:s.taken,label:i("from_the_monte")}),p&&o(Jo,{cards:p,label:i("in_the_monte")}),c&&a.trick.length>0&&o(Jo,{cards:c.cards.map(({card:m})=>m),label:i("last_trick",{name:Be(e,c.winner)})})]})]})}function Ck({table:e,seat:t}){let{field:n,score:r}=e,a=n.phase==="bid"?n.bids.findLast(s=>s.seat===t):null;return o(k,{children:[n.dealer===t&&n.phase!=="play"&&o("span",{class:"tag",children:i("dealer")}),a&&o("span",{class:a.contract?"tag gold":"tag",children:a.contract??i("pass")}),n.bidder===t&&o("span",{class:"tag gold",children:n.contract}),n.partner===t&&o("span",{class:"tag gold",children:i("partner")}),n.giver===t&&o("span",{class:"tag",children:i("giver")}),n.tricks.length>0&&o("span",{class:"tag",children:[$h(r.thirds[t]??0)," ",i("points_in_short")]})]})}var $k=({count:e,cards:t})=>t?o("div",{class:"held open",children:t.map(n=>o(Ct,{card:n},n))}):o("div",{class:"held",role:"img","aria-label":i("size_of_a_deck",{count:e}),children:[...Array(e).keys()].map(n=>o("span",{class:"back"},n))});function $f(e,t){let n=e.you??0,r=e.field.sides,a=(c,d,u)=>({at:`${c} ${d} ${u}`,target:gt(t,r[c]?.[d][u]?.card)||i("the_face_down_card")});function s(c,d,u){if(u==null)return{verb:c};if(typeof u=="string")return{verb:c,target:gt(t,u)};let _=vn(t,d)?.effects?.find(({side:p,zone:m})=>p??m);return{verb:c,...a(_?.side==="own"?n:1-n,_?.zone??"mei",u)}}function l(c){switch(c.type){case"summon":return{from:`hand ${c.card}`,verb:i("summon"),at:`${n} mei ${c.slot}`};case"buff":return{from:`hand ${c.card}`,verb:i("play_a_buff",{face:c.face}),...a(n,"mei",c.slot)};case"set":return{from:`hand ${c.card}`,verb:i("set_face_down"),at:`${n} spell ${c.slot}`};case"cast":return{from:`hand ${c.card}`,...s(i("cast"),c.card,c.target)};case"activate":{let d=r[n]?.spell[c.slot]?.card;return{from:`${n} spell ${c.slot}`,...s(i("activate"),d,c.target)}}case"attack":{let d=`${n} mei ${c.slot}`;return c.target===null?{from:d,verb:i("attack_directly")}:{from:d,verb:i("attack"),...a(1-n,"mei",c.target)}}case"throw":return{verb:i("shape",{shape:c.shape})};default:return{verb:{end_turn:i("end_turn"),pass:i("let_the_battle_happen"),ready:i("ready")}[c.type]}}}return e.legal_moves.map(c=>({move:c,...l(c)}))}function Af(e){let t=({at:n,target:r})=>r&&(n??r);return e.filter((n,r)=>e.findIndex(a=>t(a)===t(n))===r)}var Rf=2,Ak=2;function Pf(e,t){let{phase:n,attack:r,sides:a,summoned:s,spells_played:l,turn:c}=e.field,d=(...p)=>e.legal_moves.some(({type:m})=>p.includes(m));if(!e.legal_moves.length)return xi(e);if(n==="ready")return`${i("ready_for_the_duel")} ${lr(e)}`;if(n==="throw")return i("throw_first");if(r){let[p,m]=[a[r.seat]?.mei[r.slot],a[1-r.seat]?.mei[r.target??-1]],h={attacker:gt(t,p?.card),attack:p?.attack},f=m?i("attack_on_my_mei",{...h,target:gt(t,m.card),defense:m.defense}):i("attack_on_me",h),b=d("activate")?i("pick_a_marked_face_down"):i("no_face_down_card");return`${f} ${b}`}if(!d("end_turn"))return i("summon_first");let u=Rf-l,_=[!s&&d("summon")&&i("may_summon"),d("buff")&&i("play_buffs"),d("cast","set")&&i("may_play_spells",{count:u}),d("activate")&&i("use_a_set_card"),d("attack")&&i("attack_with_a_mei")].filter(p=>typeof p=="string");return _.length?i("turn_with_moves",{turn:c,moves:Nn(_)}):i("turn_without_moves",{turn:c})}function Of(e,t,n,r,a,s){let[l,c]=[or(t),or({...t,...n})],d=i("changed_figures",{figures:c,printed:l}),u=c!==l?d:t.kind!=="mei"&&t.text||`${c}.`,_=p=>s.some(({move:m})=>m.type===p);return _("attack")?`${u} ${i("about_attacking")}`:_("buff")?`${u} ${i("it_goes_under_a_mei")}`:_("set")?`${u} ${i("about_setting",{castable:_("cast")})}`:s.length||!a||e.status!=="playing"?u:`${u} ${Rk(e,t,r)}`}function Rk(e,{kind:t},n){let{phase:r,turn:a,summoned:s,spells_played:l,buffs_played:c,sides:d}=e.field,u=d[e.you??0];return!e.legal_moves.length||!["main","response"].includes(r)?i("it_is_not_your_turn"):n==="buff"?i("it_is_used_by_itself"):n==="spell"?i("it_has_nothing_to_act"):r==="response"?i("only_a_face_down_spell"):n==="mei"?i("nobody_attacks_in_their_first_turn"):t==="mei"?s?i("you_have_summoned"):i("your_three_mei_slots_are_full"):t!=="buff"?l<Rf?i("both_your_spell_slots_are_full"):i("you_have_played_two_spells"):a<=Ak&&c?i("your_first_turn_allows_only"):u?.mei.some(Boolean)?i("each_of_your_mei"):i("it_needs_a_mei")}var If=(e,t)=>t.isTarget(e)?"target":t.isSource(e)?"source":"";function xd({table:e,seat:t,far:n,set:r,picking:a,live:s}){let l=e.field.sides[t],{attack:c}=e.field,d=e.score.life[t]??0;if(!l)return null;let u=_=>[...l[_].entries()].map(([p,m])=>{let h=`${t} ${_} ${p}`,f=vn(r,m?.card),b=_==="mei"&&c&&p===(t===c.seat?c.slot:c.target);return o("button",{type:"button",class:`slot ${_}${p} ${If(h,a)} ${b?"fighting":""}`,disabled:!f&&!a.isTarget(h),"aria-pressed":a.picked===h,onClick:()=>a.pick(h),children:[o("span",{class:m?"unseen":"empty",children:[i("name_of_a_slot",{zone:_,number:p+1})," "]}),f&&o(wo,{card:f,now:_==="mei"?l.mei[p]??void 0:void 0,down:m?.face==="down"}),m&&!f&&o("span",{class:"back",role:"img","aria-label":i("a_face_down_card")})]},h)});return o("section",{class:n?"half far":"half","aria-label":i("side_of_the_field",{far:!!n,name:Be(e,t)}),children:[o("div",{class:"vitals",children:[o(Ei,{table:e,seat:t,live:s,children:[o("span",{class:"tag",children:i("cards_in_hand",{hand_size:l.hand_size})}),o("span",{class:"tag",children:i("cards_in_deck",{deck_size:l.deck_size})})]}),o("div",{class:"life",children:[o("strong",{children:[d," ",o("small",{children:i("life")})]}),o("progress",{value:d,max:Math.max(2e3,d),"aria-hidden":"true"})]}),o(No,{label:i("cards_in_graveyard",{length:l.graveyard.length}),title:i("graveyard_of",{name:Be(e,t)}),children:o("ul",{children:[...l.graveyard.entries()].map(([_,p])=>{let m=vn(r,p);return o("li",{children:[o("strong",{children:gt(r,p)})," ",m&&(m.text||or(m))]},_)})})})]}),o("div",{class:"slots",children:["mei","buff","spell"].map(u)})]})}function Ed({cards:e,set:t,picking:n,label:r}){return o("fieldset",{class:"mei-hand",children:[o("legend",{class:"unseen",children:r}),[...e.entries()].map(([a,s])=>{let[l,c]=[vn(t,s),`hand ${s}`],d=n.picked===c;return o("button",{type:"button",class:If(c,n),"aria-pressed":d,onClick:()=>n.pick(c),children:l&&o(wo,{card:l})},a)})]})}function Mf({table:e,events:t,set:n,open:r,move:a}){let[s,l]=O(),c=s?.version===e.version?s:void 0,{field:d,version:u}=e,_=e.you??0,p=$f(e,n),m=p.filter(({from:z,verb:T})=>z===c?.spot&&(c?.verb??T)===T),h=[...new Set(m.map(({verb:z})=>z))],f=h.length===1?m:[],b={picked:c?.spot,isSource:z=>p.some(({from:T})=>T===z),isTarget:z=>f.some(({at:T})=>T===z),pick(z){let T=f.find(({at:R})=>R===z);T?a?.(T.move):l(z===c?.spot?void 0:{spot:z,version:u})}},y=z=>r?.[z]??e,[w,S="",E]=c?.spot.split(" ")??[],x=y(Number(w)).field.sides[Number(w)]?.[S][Number(E)],I=vn(n,w==="hand"?S:x?.card),W=!!a&&(w==="hand"||Number(w)===e.you),K=r?.[1-_]?.hand;return o("section",{class:"board mei","aria-label":i("the_duel"),children:[K&&o(Ed,{cards:K.cards,set:n,picking:b,label:i("hand_of",{name:Be(e,1-_)})}),o(xd,{table:y(1-_),seat:1-_,far:!0,set:n,picking:b,live:!!a}),o(Mi,{table:e,events:t,live:!!a,children:Ii(t,e.you)}),o(xd,{table:y(_),seat:_,set:n,picking:b,live:!!a}),o("div",{class:d.phase==="response"&&p.length?"decide alarm":"decide",children:[o(Ci,{urgent:p.length>0,children:I?`${gt(n,I.id)}: ${Of(e,I,S==="mei"?x:void 0,w==="hand"?w:S,W,m)}`:a&&e.status==="playing"&&Pf(e,n)}),o("div",{class:"choices",children:[a&&h.map(z=>o(Pk,{choices:Af(m.filter(T=>T.verb===z)),move:a,aim:c&&h.length>1?()=>l({...c,verb:z}):void 0},z)),c&&p.length>0&&o("button",{type:"button",class:"quiet",onClick:()=>l(void 0),children:i("back")})]})]}),e.hand&&o(Ed,{cards:e.hand.cards,set:n,picking:b,label:i("hand")})]})}function Pk({choices:e,move:t,aim:n}){let[r]=e;return e.length===1||n?o("button",{type:"button",class:"primary",onClick:e.length===1?()=>t(r.move):n,children:o("span",{children:[r.verb,e.length>1?"\u2026":!n&&r.target&&`: ${r.target}`]})}):r.at?o("strong",{class:"prompt urgent",children:i("pick_a_target",{verb:r.verb})}):o("form",{class:"row spread",onSubmit:a=>{a.preventDefault(),t((e[Number(new FormData(a.currentTarget).get("target"))]??r).move)},children:[o("button",{type:"submit",class:"primary",children:r.verb}),o("select",{name:"target","aria-label":i("a_card_in_your_graveyard"),children:[...e.entries()].map(([a,{target:s}])=>o("option",{value:a,children:s},a))})]})}function Ni(e){let t=e?.game==="mei"?e.options.card_set:void 0,{value:n,error:r}=P(async()=>t?Ke(t):void 0,[t]);return{value:n,error:r,ready:!t||!!n}}function Di({table:e,set:t,open:n,...r}){return e.game==="mediatore"?o(Cf,{table:e,open:n,...r}):t?o(Mf,{table:e,set:t,open:n,...r}):null}var $d={Relaxed:1.6,Normal:1,Quick:.25},Fi=oe("mazzo.pace","Normal"),Ok=60,Ik=4e3,Mk={trick_won:1400,battle_fought:2200,throws_shown:1200,monte_shown:1500,spell_cast:1200,spell_activated:1200,deal_thrown_in:2500,deal_scored:5e3,pause_asked:0,pause_withdrawn:0,player_ready:0,player_seated:0},Ad=e=>$d[Fi.get()]*Math.max(0,...e.map(({type:t,cause:n})=>n?.by==="clock"?Ik:Mk[t]??(n?600:0))),Cd=class{constructor(t,n,r){this.id=t;this.invite=n;this.show=r}id;invite;show;shown;newest;wake=()=>{};hurried=!1;get heard(){return(this.newest??this.shown)?.table.version??0}async start(){this.shown={table:await Xr(this.id,this.invite),events:[]},this.show(this.shown)}async follow(t,n){let r={after:this.heard,invite:this.invite,text:!0,signal:t,onConnection:n};for await(let a of xe.follow(this.id,r))a.table.version>this.heard&&(this.newest=Dr(a)),this.wake()}hurryTo(t){this.hurried||=t>(this.shown?.table.version??0),this.wake()}async run(t){t.addEventListener("abort",()=>this.wake());for(let n=0;this.shown&&!t.aborted;){let r=this.shown.table.version,a=this.hurried||document.hidden?0:n-Date.now();if(!this.newest||this.heard<=r||a>0){await new Promise(u=>{this.wake=u,a>0&&setTimeout(u,a)});continue}let{events:s}=this.newest,l=s[0]?.version===r+1&&s.filter(({cause:u})=>u).length===1,c=this.heard-r>Ok||document.hidden?void 0:1,d=l?this.newest:await nr(this.id,this.invite,{after:r,limit:c}).catch(Lk);d&&(this.hurried=!1,n=Date.now()+Ad(d.events),this.shown=d,this.show(d))}}};async function Lk(e){if(e instanceof dn)throw e;return await Fn(1e3),null}function Lf(e,t){let[n,r]=O(),[a,s]=O(!0),[l,c]=O(),[d,u]=O(0),_=ke(null);return G(()=>{let p=new AbortController,m=new Cd(e,t,h=>p.signal.aborted||r(h));return _.current=m,m.start().then(()=>Promise.all([m.run(p.signal),m.follow(p.signal,s).catch(nc)])).catch(h=>{if(p.signal.aborted)return;X(h,"unknown_version")||h instanceof zr?u(b=>b+1):c(h)}),()=>p.abort()},[e,t,d]),{shown:n,online:a,error:l,restarts:d,hurryTo:p=>_.current?.hurryTo(p)}}var zf=[{stroke:"#b3261e"},{stroke:"#1d4f9c","stroke-dasharray":"7 3"},{stroke:"#256b2d","stroke-dasharray":"2 3"},{stroke:"#8a5a00","stroke-dasharray":"9 3 2 3"}],[Rd,Nf,Df,Ff]=[42,250,10,110];function zk(e,t){let n=l=>t.find(c=>c.type==="life_changed"&&c.data.seat===l),r=(l,c=n(l))=>c?.type==="life_changed"?c.data.life-c.data.change:e.game==="mei"?e.score.life[l]??0:0,a=e.seats.map((l,c)=>r(c)),s=[{version:1,figures:a}];for(let l of t){if(l.type==="life_changed")a=a.with(l.data.seat,l.data.life);else if((l.type==="round_settled"||l.type==="forfeit_settled")&&e.game!=="mei")a=a.map((c,d)=>c+(l.data.stakes[d]??0));else continue;s.push({version:l.version,figures:a})}return[...s,{version:t.length,figures:a}]}function qf({table:e,events:t,at:n}){let r=Qt(()=>zk(e,t),[e,t]),a=r.flatMap(({figures:p})=>p),[s,l]=[Math.min(0,...a),Math.max(1,...a)],c=p=>Rd+Nf*p/t.length,d=p=>Df+Ff*(l-p)/(l-s),u=e.game==="mei"?i("life_points"):i("stakes"),_=r.findLast(({version:p})=>p<=n)?.figures??[];return o("section",{class:"panel",children:[o("h2",{children:u}),o("svg",{class:"chart",viewBox:"0 0 300 130",role:"img","aria-label":i("title_over_the_game",{title:u}),children:[[...new Set([s,0,l])].map(p=>o("g",{children:[o("path",{d:`M${Rd} ${d(p)}h${Nf}`,stroke:"#d9cdb4"}),o("text",{x:Rd-5,y:d(p)+4,"text-anchor":"end","font-size":"11",children:p})]},p)),o("path",{d:`M${c(n)} ${Df-6}v${Ff+12}`,stroke:"#2b2118"}),[...e.seats.keys()].map(p=>o("polyline",{points:r.map(({version:m,figures:h})=>`${c(m)},${d(h[p]??0)}`).join(" "),fill:"none","stroke-width":"2",...zf[p]},p))]}),o("ul",{class:"legend",children:[...e.seats.keys()].map(p=>o("li",{children:[o("svg",{width:"26",height:"8","aria-hidden":"true",children:o("path",{d:"M0 4h26","stroke-width":"2.500",...zf[p]})})," ",Si(e,p),": ",_[p]]},p))})]})}function Bf(e){let{id:t,invite:n}=e,{value:r,error:a}=P(async()=>{let s=await yo({kind:"table",id:t},n);if(!s.file.events?.length)throw new Error(i("the_server_gives_no_record"));return{table:await Xr(t,n),checked:s}},[t,n]);return r?.table.round===0?o(_e,{error:new Error(i("no_card_was_dealt"))}):r?o(Nk,{...e,...r}):o(_e,{error:a})}function Nk({id:e,invite:t,query:n,table:r,checked:a}){let s=a.file.events,l=Qt(()=>{let F=s.flatMap(({version:ve},ia)=>s[ia+1]?.cause||!s[ia+1]?[ve]:[]),le=s.find(({type:ve})=>ve==="round_started")?.version??s.length;return F.filter(ve=>ve>=le)},[s]),c=F=>Math.max(0,l.findIndex(le=>le>=Math.min(F,s.length))),d=Qt(()=>s.filter(F=>F.type==="round_started"),[s]),u=Qt(()=>s.flatMap(({type:F,version:le})=>F==="deal_scored"&&d.findLast(ve=>ve.version<le)?.data.round||[]),[s]),_=F=>d.find(({data:le})=>le.round===Number(F))?.version,p=()=>c(_(n.get("round"))??Number(n.get("at"))),m=()=>[...r.seats.keys()].map(String).find(F=>F===n.get("seat"))??"all",[h,f]=O(p),[b,y]=O(m),[w,S]=O(!1);G(()=>{f(p()),y(m())},[n]);let E=l[h]??s.length,x=F=>[`replays/${e}`,{at:F,seat:b}],I=Ni(r),W=Dk(E),K=b==="all"?[...r.seats.keys()]:[Number(b)],{value:z,error:T}=P(()=>Promise.all(K.map(F=>Xr(e,t,{at:W,seat:F}))),[W,b]),R=z?.[z.length>1?r.you??0:0],H=Pi({id:e,invite:t,seats:K},R?.version??0);if(G(()=>{if(R?.version!==E||(jt(...x(E)),!w))return;if(h===l.length-1)return S(!1);let F=setTimeout(()=>f(h+1),Math.max(250,Ad(s.slice(l[h-1]??E,E))));return()=>clearTimeout(F)},[w,R,E]),!R||!I.ready)return o(_e,{error:T??I.error});let re=(F,le,ve)=>o("button",{type:"button",class:"repeats","aria-label":F,onClick:()=>f(Math.max(0,Math.min(ve,l.length-1))),children:le});return o("div",{class:"table-page replay","data-version":R.version,children:[o("div",{class:"bar",children:[o(cs,{}),o("div",{class:"heading",children:[o(U,{children:i("game_replay",{game:Q[r.game]})}),R.game==="mediatore"&&o("small",{children:ai(R)})]})]}),o("section",{class:"panel controls","aria-label":i("replay_controls"),children:[o("div",{class:"row",children:[re(i("first_move"),"|\u2039",0),re(i("previous_move"),"\u2039",h-1),o("button",{type:"button",class:"primary",onClick:()=>S(!w),children:w?i("pause"):i("play")}),re(i("next_move"),"\u203A",h+1),re(i("last_move"),"\u203A|",l.length)]}),o(L,{label:i("move_step_of_length",{step:h,length:l.length-1}),children:o("input",{type:"range",max:l.length-1,value:h,onInput:F=>f(F.currentTarget.valueAsNumber)})}),d.length>1&&o(L,{label:i("round"),children:o("select",{value:d.findLast(({version:F})=>F<=E)?.data.round,onChange:F=>f(c(_(F.currentTarget.value)??0)),children:d.map(({data:F})=>o("option",{value:F.round,children:u.includes(F.round)?i("round_and_deal",{round:F.round,deal:u.indexOf(F.round)+1}):i("round_without_a_deal",{round:F.round})},F.round))})}),o(L,{label:i("seen_by"),children:o("select",{value:b,onChange:F=>y(F.currentTarget.value),children:[o("option",{value:"all",children:i("all_hands")}),[...r.seats.keys()].map(F=>o("option",{value:F,children:Si(r,F)},F))]})})]}),o(B,{error:T}),o("div",{class:"table-layout",children:[o("div",{children:[o(Di,{table:{...R,legal_moves:[]},events:H.events,set:I.value,open:z&&z.length>1?z:void 0}),o(_h,{id:e,check:a,invite:t})]}),o("div",{class:"side",children:[o(qf,{table:r,events:s,at:R.version}),R.game==="mediatore"&&o(Ri,{table:R,invite:t}),o(Li,{...H,linkTo:F=>M(...x(F))}),o("section",{class:"panel","aria-label":i("share"),children:[o(Re,{label:i("link_to_this_move"),text:Ut(`replays/${e}`,{at:E,seat:b,invite:r.invite??t})}),r.visibility==="private"&&o("p",{class:"soft",children:r.invite??t?i("link_with_an_invite"):i("link_without_an_invite")})]})]})]})]})}function Dk(e){let[t,n]=O(e);return G(()=>{let r=setTimeout(()=>n(e),60);return()=>clearTimeout(r)},[e]),t}function jf({query:e}){let[t,n]=[e.get("game")==="mei"?"mei":"mediatore",e.get("rated")==="true"],r=(m,h)=>location.replace(M("find",{game:m,rated:String(h)})),a=P(()=>Ke("starter"),[]).value,{pools:s,mine:l,error:c,reload:d}=Xo(),u=m=>s?.filter(h=>h.game===m);async function _(m){await Fe(m);let h=!!m("rated"),f=m("pool")?JSON.parse(m("pool")):{game:t,rated:h,sealed:h};location.assign(await Yr(f,m("deck")||void 0))}async function p(m){let h=await _o(m);h&&ie(`tables/${h}`),d()}return o("form",{class:"panel narrow",onSubmit:Z(_),children:[o(U,{children:i("find_players")}),l?.map(m=>o("p",{class:"notices",children:[i("you_are_looking",{game:Q[m.game]})," ",o("button",{type:"button",onClick:()=>A(()=>p(m.id)),children:i("stop_that_search")})]},m.id)),o("div",{class:"fields",children:[o(qe,{}),o(L,{label:i("game"),children:o("select",{value:t,onChange:m=>r(m.currentTarget.value,n),children:Object.entries(Q).map(([m,h])=>o("option",{value:m,children:i("game_with_seekers",{title:h,count:er(u(m))})},m))})}),t==="mei"&&a&&o(pi,{set:a})]}),o("label",{class:"check",children:[o("input",{type:"checkbox",name:"rated",defaultChecked:n,onChange:m=>r(t,m.currentTarget.checked)})," ",i("rated_the")]}),o("p",{class:"soft",children:[i("terms_of_a_seek",{game:t})," ",n&&i("rated_games_are_sealed")]}),o("p",{children:o("button",{type:"submit",class:"primary",disabled:t==="mei"&&!a,children:i("find_a_game")})}),o("h2",{children:i("waiting_now")}),o(B,{error:c}),u(t)?.length===0&&o("p",{class:"soft",children:i("nobody_else_is_waiting_for_game",{game:Q[t]})}),o("ul",{class:"list",children:u(t)?.map(m=>o("li",{class:"row spread",children:[o("span",{children:[o("strong",{children:i("count_waiting",{count:m.waiting})}),o("small",{children:uo(m)})]}),o("button",{type:"submit",name:"pool",value:JSON.stringify(Gt(m)),"aria-label":i("join_with_terms",{terms:uo(m)}),children:i("join")})]},JSON.stringify(Gt(m))))})]})}var Pd=oe("mazzo.sound",!1),qi=oe("mazzo.notifications",!1);function Uf(){let e=new AudioContext,[t,n]=[new OscillatorNode(e,{frequency:880}),new GainNode(e,{gain:.2})];n.gain.exponentialRampToValueAtTime(.001,.4),t.connect(n).connect(e.destination),t.start(),setTimeout(()=>e.close(),1e3)}function Fk(e){try{let t=new Notification(e,{icon:"static/icon.svg"});return t.onclick=()=>focus(),t}catch{}}function Bi(e,t){G(()=>{if(!e||document.hasFocus())return;Pd.get()&&Uf();let n=qi.get()?Fk(t):void 0;return()=>n?.close()},[e])}function cr(){let[e,t]=[Pd.use(),qi.use()];function n(){Pd.set(!e),e||Uf()}async function r(){let a=t||await Notification.requestPermission()==="granted";if(qi.set(a&&!t),!a)throw new Error(i("this_browser_blocks_notifications_from_mazzo"))}return o("fieldset",{class:"alerts",children:[o("legend",{children:i("if_it_is_my_turn")}),o("label",{class:"check",children:[o("input",{type:"checkbox",checked:e,onChange:n})," ",i("play_a_sound")]}),"Notification"in window&&o("label",{class:"check",children:[o("input",{type:"checkbox",checked:t,onChange:({currentTarget:a})=>A(r).then(()=>a.checked=qi.get())})," ",i("show_a_notification")]})]})}var qk=15e3,ji=oe("mazzo.interrupted-seek","",{storage:"sessionStorage"}),Od=(e,t)=>A(async()=>{let n=await _o(e);n?location.replace(M(`tables/${n}`)):await t()}),Hf=(e,t)=>Od(e.id,async()=>location.replace(await Yr(Gt(e),t)));function Bk(e,t){let[n,r]=O({});return G(()=>{let a=new AbortController,[s,l]=[!0,0];async function c(){for(;s&&!a.signal.aborted;)try{let _=await Um(e,l);if(a.signal.aborted)return;if([s,l]=[_.status==="waiting"&&ji.get()!==e,5],_.table)return location.replace(M(`tables/${_.table}`));ji.get()===e&&await Hf(_,t).then(()=>ji.set("")),r({seek:_})}catch(_){if(!(_ instanceof ce))return r({error:_});r(({seek:p})=>({seek:p,offline:!0})),l=0,await Fn(1e3)}}async function d(){a.abort(),s&&!navigator.onLine&&ds(i("seek_not_cancelled",{seconds:Vr}));let _=s&&await _o(e).catch(()=>{});_&&location.assign(M(`tables/${_}`))}function u(){s&&ji.set(e),addEventListener("pageshow",()=>location.reload()),d()}return addEventListener("pagehide",u,{signal:a.signal}),addEventListener("offline",()=>r(({seek:_})=>({seek:_,offline:!0})),{signal:a.signal}),c(),()=>{d()}},[e]),n}function Wf({id:e,deck:t}){let{seek:n,error:r,offline:a}=Bk(e,t),{pools:s}=Xo(),[l,c]=O(!1);if(G(()=>{let b=setTimeout(()=>c(!0),qk);return()=>clearTimeout(b)},[]),!n)return o(_e,{error:r});let{game:d,status:u}=n,_=d==="mei"?2:4,p=Math.min(_-1,1+er(s?.filter(b=>rd(b,n)))),m=u!=="waiting"?i("the_search_has_ended"):a?i("no_connection"):i("looking_for_players");function h(){return u==="expired"?i("this_page_lost_touch"):u!=="waiting"?i("it_was_cancelled"):a?i("offline_while_seeking",{seconds:Vr}):i("seekers_waiting",{count:p,seats:_})}let f=()=>location.replace(M("find",{game:d,rated:String(n.rated)}));return o("section",{class:"panel narrow",children:[o(U,{children:m}),o("p",{children:[o("strong",{children:[Q[d],"."]})," ",uo(n),"."]}),o("p",{role:"status",children:h()}),n.sealed&&u==="waiting"&&o("p",{class:"notices",children:i("be_ready_when_matched")}),l&&u==="waiting"&&!a&&o("p",{children:i("it_is_quiet_just_now")}),o("div",{class:"row",children:[u!=="waiting"&&o("button",{type:"button",class:"primary",onClick:()=>Hf(n,t),children:i("look_again")}),l&&!a&&o("button",{type:"button",class:u==="waiting"?"primary":"",onClick:()=>Od(e,()=>ii(d,t)),children:i("play_bots_instead")}),o("button",{type:"button",onClick:()=>Od(e,f),children:u==="waiting"?i("cancel"):i("change_the_search")})]}),u==="waiting"&&o(cr,{})]})}var Id=({of:e,children:t})=>o("ul",{class:"catalogue",children:[t,e.map(n=>o("li",{children:o(wo,{card:n})},n.id))]});function jk(e){let t=new Map;for(let[n,r]of Object.entries(e)){let[a,s="",...l]=n.split("."),c=a==="cards"?s:"",d=(c?l:[a,s,...l]).findLast(p=>/^[a-z]/.test(p??"")),u=["body","header","do","cards",void 0].includes(d)||n.startsWith("row ")?"":` (${d})`,_=r.map(p=>/`\.$/.test(p)?p:p+u);t.set(c,[...t.get(c)??[],..._])}return t}function Gf({file:e,sheet:t,children:n}){let r=jk(t.errors),a=Object.values(t.errors).flat().length+(t.more_errors??0),s=l=>l?.map(c=>o("p",{children:c},c));return o(k,{children:[o("section",{class:"panel",children:[o(U,{children:$(t.name||e)}),o("p",{role:"status",children:[a?i("faults_in_a_sheet",{file:$(e),count:a,more:!!t.more_errors}):i("sheet_without_faults",{count:t.cards.length,notes:!!t.notices?.length})," ",i("nothing_is_saved_yet")]}),r.has("")&&o("div",{class:"trouble",children:s(r.get(""))}),o(hi,{of:t.notices}),n]}),o(Id,{of:t.cards,children:[...r].map(([l,c])=>l&&o("li",{class:"trouble faulty",children:[o("strong",{children:l}),s(c)]},l))})]})}function Kf({id:e}){let{value:t,error:n}=P(()=>Ke(e),[e]);return t?o(k,{children:[o("section",{class:"panel",children:[o(U,{children:$(t.name)}),o("form",{class:"row end",onSubmit:Z(r=>Fe(r).then(()=>mi(t.id))),children:[o("a",{class:"button primary",href:M("decks",{set:t.id}),children:i("build_a_deck")}),o("a",{class:"button",href:M("new",{set:t.id}),children:i("duel_a_friend")}),t.decks.length>0&&o(k,{children:[o(qe,{}),o("button",{type:"submit",children:i("duel_a_bot")})]}),o("button",{type:"button",onClick:()=>A(()=>st(`v1/card-sets/${t.id}?format=xlsx`)),children:i("download")})]}),o(Re,{label:i("link_to_share"),text:Ut(`sets/${t.id}`)})]}),o(Id,{of:t.cards})]}):o(_e,{error:n})}var Uk={"name, kind":i("every_card_has_both"),"attack, defense":i("for_a_mei"),"effect1, effect2, effect3":i("for_a_spell_or_trap"),continuous:i("yes_for_a_spell"),"deck rush: Its name":i("a_ready_made_deck")},Hk={"damage 200, heal 200, draw 1":i("life_points_and_cards"),"modify own 200 0":i("a_meis_attack_and_defense"),"destroy mei":i("an_opposing_card"),"bounce opponent":i("a_mei_goes_back"),"revive, recover":i("from_your_graveyard_a_mei"),"negate attack":i("ends_the_attack_on_you"),"aura own 100 0":i("changes_every_mei_of_that_side"),"upkeep heal 50":i("as_each_of_your_turns_starts")},Vf=({of:e})=>o("dl",{children:Object.entries(e).map(([t,n])=>o(k,{children:[o("dt",{children:t}),o("dd",{children:n})]},t))}),Md=()=>o(No,{label:i("how_to_write_a_card"),children:[o("h3",{children:i("columns")}),o(Vf,{of:Uk}),o("p",{children:i("rows_above_the_header")}),o("h3",{children:i("effects")}),o(Vf,{of:Hk})]});var Wk=2**20;async function Gk(e){if(e.size>Wk)throw new Error(i("that_file_is_over_1_mb"));let t=await e.arrayBuffer(),n={params:{query:{name:[...e.name.replace(/\.\w+$/,"")].slice(0,80).join("")||i("untitled")}},headers:{"Content-Type":/\.json$/i.test(e.name)?"application/json":"text/csv"},body:{},bodySerializer:()=>t},r=await g(v.POST("/v1/card-sheets",n)).catch(a=>{if(!X(a,"invalid_request","malformed_request"))throw a;let s=[a.problem.reason==="body_not_text"?i("file_not_text",{why:a.problem.values?.why}):a.problem.detail];return{id:null,name:"",cards:[],errors:a.problem.errors??{body:s}}});return{file:e.name,request:n,sheet:r}}function Zf(){let[e,t]=O(),{value:n,error:r,reload:a}=P(()=>Promise.all([Ke("starter"),cd()]),[]),s=n?.[1].filter(({id:_})=>_!==n[0].id);function l({currentTarget:_}){let p=_.files?.[0];p&&A(()=>Gk(p).then(t)).then(()=>_.value="")}async function c(){let{id:_}=await g(v.POST("/v1/card-sets",e?.request));return ie(`sets/${_}`),i("the_set_is_saved")}async function d({id:_,name:p}){let m=i("name_leaves_your_list",{name:$(p)});if(await D(i("remove_this_set"),m,i("remove_it")))return await g(v.DELETE("/v1/card-sets/{card_set}",{params:{path:{card_set:_}}})),a(),i("removed")}let u=(_,p)=>o("button",{type:"button",onClick:()=>A(()=>st(`v1/card-sets/${_}?format=xlsx`)),children:p});return o(k,{children:[o("div",{class:"columns",hidden:!!e,children:[o("section",{class:"panel",children:[o(U,{children:i("design_a_card_set")}),o("p",{children:i("write_one_card_on_each")}),o("div",{class:"row",children:[u("template",i("download_a_template")),u("starter",i("download_the_starter_set"))]}),o(Yf,{label:i("your_sheet"),choose:l}),o(Md,{})]}),o("section",{class:"panel",children:[o("h2",{children:i("my_sets")}),o(B,{error:r}),s?.length===0&&o("p",{class:"soft",children:i("none_yet")}),o("ul",{class:"list",children:s?.map(_=>o("li",{class:"row spread",children:[o("a",{href:M(`sets/${_.id}`),children:[$(_.name)," ",o("small",{class:"set-id",children:_.id.slice(0,6)})]}),o("button",{type:"button","aria-label":i("remove_name",{name:_.name}),onClick:()=>A(()=>d(_)),children:i("remove")})]},_.id))})]})]}),e&&o(Gf,{...e,children:[o(Yf,{label:i("choose_it_again_or_another"),choose:l}),o("div",{class:"row",children:[e.sheet.id&&o("button",{type:"button",class:"primary",onClick:()=>A(c),children:i("save_this_set")}),o("button",{type:"button",onClick:()=>t(void 0),children:i("cancel")}),o(Md,{})]})]})]})}var Yf=({label:e,choose:t})=>o("div",{class:"row end",children:o(L,{label:e,children:o("input",{type:"file",accept:".xlsx,.ods,.csv,.tsv,.txt,.json",onChange:t})})});var Qf=200;async function Kk({id:e,version:t,you:n}){for(let r=t;r>0;r-=Qf){let a=Math.max(0,r-Qf),{events:s}=await nr(e,void 0,{after:a,limit:r-a}),c=s.filter(d=>d.type==="player_seated"||d.type==="player_ready").findLast(({type:d,data:u})=>u.seat===n&&(d==="player_seated"||u.entropy||u.entropy_hash));if(c)return c.data.entropy_hash}}async function Jf(e,t){let n=await Kk(e);if(!n)return"none";let r=new Po(xe.url,Dn).device(t),a=r.journal("table",e.id);e.creator==="matchmaker"&&await zn(r,a,{hash:n});let s=await a.reveals.get(n);return s?s.decision===e.decision?void 0:"spent":[...(await a.offers.values()).map(({secret:c})=>c),...await a.secrets.values()].some(c=>c&&fe(c)===n)?void 0:"elsewhere"}function Xf(e){let t=e?.sealed&&e.legal_moves.some(({type:s})=>s==="ready")&&e.decision;async function n(){let s=e&&t?await Jf(e,C.get()?.id??"").catch(()=>{}):void 0;return{decision:t,why:s}}let{value:r}=P(n,[t,Dt.use()]),a=r?.decision===t;return{known:!t||a,why:a?r?.why:void 0}}var eg=({why:e})=>o("p",{class:"notices no-secret",role:"status",children:i("ready_will_not_seal",{why:e})});var tg=2e4;function Vk(e){if(e.game!=="mediatore"||!e.round)return 0;let t=!["ready","cut","bid"].includes(e.field.phase);return(e.options.deals??0)-e.score.deals-Number(t)}function ng({table:e}){if(ht(e))return o("p",{children:i("leaving_before_a_matched_game")});let t=e.seats.filter((a,s)=>s!==e.you&&(e.substitutes||!a?.left)).length,n=(e.forfeit??0)*Vk(e)*t,r=o("strong",{children:o(ad,{table:e,count:n})});return o(k,{children:[o("p",{children:e.substitutes?i("leaving_with_substitutes"):i("it_ends_the_game_for_everybody")}),n>0&&o("p",{children:e.substitutes?J("forfeit_unless_replaced",{amount:r}):e.field.phase==="bid"?J("you_pay_a_forfeit",{amount:r}):J("you_pay_a_forfeit_of_amount",{amount:r})}),e.forfeit&&e.round>0&&o("p",{children:i("leaver_cannot_win",{substitutes:e.substitutes})})]})}function og({table:e}){let t=e.legal_moves.some(({type:l})=>l==="ready"),n=sa(t?e.deadline:null),r=ht(e)?tg:Math.min(tg,500*(e.turn_seconds??0)),a=n!==void 0&&n<r,s=i("last_call");return Bi(a?e.decision:null,s),G(()=>{if(a)return ds(s),_n},[a]),null}function rg({table:e,invite:t}){let n=e.you!==null,r=C.use()?.id,a=!n&&[...e.seats,...e.replaced].some(d=>d?.player===r),s=e.invite??t;async function l(d){await Fe(d),await Le(e.id,{forfeit:e.forfeit},t)}let c=ft(e.open_seats.map(d=>e.seats[d]));return o("section",{class:"panel offer",children:[o("h2",{children:i("a_seat_is_open")}),o("p",{children:J("waiting_for_a_substitute_until",{names:c,time:o(ir,{deadline:e.deadline??""})})}),n&&e.forfeit&&e.round>0&&o("p",{children:i("why_to_stay")}),a&&e.forfeit&&e.round>0&&o("p",{children:i("sit_down_again")}),!n&&!a&&o(k,{children:[o(tr,{table:e}),o("p",{children:i("you_owe_nothing")})]}),!n&&o("form",{class:"row end",onSubmit:Z(l),children:[o(qe,{}),o("button",{type:"submit",class:"primary",children:i("sit_down")})]}),n&&!e.book&&o("button",{type:"button",class:"primary",onClick:()=>A(()=>Le(e.id,{seat:e.open_seats[0],bot:"strong"})),children:i("seat_a_bot")}),n&&!e.hidden&&(e.visibility==="public"||s)&&o(Re,{label:i("invite_link"),text:Ut(`tables/${e.id}`,{invite:s})})]})}var ag=({id:e})=>({path:{table:e}});async function sg(e){await g(v.DELETE("/v1/tables/{table}/pause",{params:ag(e)}))}async function Yk(e){let t=ft(e.pause_asked_by.map(r=>e.seats[r])),n=i("about_a_pause",{others:t,count:e.pause_asked_by.length});await D(i("pause_the_table"),n,i("ask_for_a_pause"))&&await g(v.PUT("/v1/tables/{table}/pause",{params:ag(e)}))}function Ld({table:e,small:t}){if(!e.turn_seconds||e.paused||e.seats.some(a=>a?.left)||!!t!=e.pause_asked_by.length>0)return null;let n=e.pause_asked_by.includes(e.you??-1),r=n?i("stop_asking_for_a_pause"):i("pause");return o("button",{type:"button",class:t?"primary":"quiet",title:r,"aria-label":r,onClick:()=>A(()=>(n?sg:Yk)(e)),children:t?o("svg",{width:"10",height:"12","aria-hidden":"true",children:o("path",{d:"M2 0v12M8 0v12",stroke:"currentColor","stroke-width":"3"})}):r})}var ig=({table:e})=>o("section",{class:"panel offer row spread",children:[o("div",{children:[o("h2",{children:i("paused")}),i("about_being_paused")]}),e.you!==null&&o("button",{type:"button",class:"primary",onClick:()=>A(()=>sg(e)),children:i("resume")})]});var[Zk,lg]=[700,30];function cg({table:e,invite:t}){let[n,r]=O(0);async function a(){let c=await g(v.GET("/v1/tables/{table}/ratings",{params:un(e.id,t)}));return!c.ratings.length&&!c.taken_out&&n<lg&&setTimeout(()=>r(n+1),Zk),c}let{ratings:s,taken_out:l}=P(a,[e.id,n]).value??{};return l?o("p",{class:"soft",children:i("taken_out_of_the_ratings")}):s?.length?o(k,{children:[o("h3",{children:i("ratings")}),o("ul",{class:"totals",children:s.map((c,d)=>o("li",{children:[o("a",{href:M(`players/${c.player}`),children:Be(e,d)}),o(sr,{...c}),o("span",{children:Bt(c.change)})]},c.player))}),s.some(({provisional:c})=>c)&&o("p",{class:"soft",children:i("about_the_question_mark")})]}):n===lg?o("p",{class:"soft",children:i("this_game_has_changed_no_rating")}):null}var Qk=4e3;function Jk(e){if(ht(e))return i("this_game_counts_for_nobody");let t=mo({...e.score,...e});return t.length?t.length===1&&t[0]?.player===C.get()?.id?i("you_win"):i("winners",{names:ft(t),count:t.length}):e.game==="mei"&&e.score.ending?i("a_draw"):i("the_table_closed_with_no_result")}function Xk(e,t){let n=t.findLast(({cause:r})=>r)?.cause?.by==="clock";return ht(e)&&n?i("somebody_was_not_there"):Oi(t,e.game==="mei"&&e.score.ending?"duel_ended":"table_finished")}var dg=({table:e,events:t})=>o("section",{class:"panel result",children:[o("h2",{children:Jk(e)}),o("p",{children:Xk(e,t)})]});async function e0(e){let{id:t,game:n,you:r,forfeit:a}=await g(v.POST("/v1/tables/{table}/rematch",{params:{path:{table:e}}})).catch(s=>{throw X(s,"not_found")?new Error(i("you_have_given_up")):s});n!=="mei"&&r===null&&await Le(t,{forfeit:a}).catch(ae("table_not_playing")),ie(`tables/${t}`)}function zd({table:e,invite:t}){let{id:n,stake:r,book:a}=e,s=Kt({...e.score,...e}),l=s.some(({player:_})=>_===C.get()?.id),c=()=>g(v.GET("/v1/tables/{table}/rematch",{params:{path:{table:n}}})).catch(ae("not_found")),d=P(async()=>l?c():void 0,[n],Qk).value,u=e.round>0;return o("section",{class:"panel outcome","aria-label":i("the_result"),children:[u&&o("ul",{class:"totals",children:s.map(({player:_,display_name:p,total:m})=>o("li",{children:[p,o("strong",{children:r?o(Ge,{amount:m*r.amount,currency:r.currency,sign:!0}):Bt(m)})]},_))}),e.rated&&u&&o(cg,{table:e,invite:t}),l&&o(uh,{table:e,invite:t}),d&&o(k,{children:[o("h3",{children:i("the_rematch")}),o(Vt,{tables:[d],empty:""})]}),o("div",{class:"row centre",children:[a&&u&&l&&o("a",{class:"button primary",href:M(`books/${a}`),children:i("settle_up")}),l&&ht(e)&&o("button",{type:"button",class:"primary",onClick:()=>A(()=>Wm(e)),children:i("look_again")}),l&&!ht(e)&&o("button",{type:"button",class:"primary",onClick:()=>A(()=>e0(n)),children:i("rematch")}),u&&o("a",{class:"button",href:M(`replays/${n}`),children:i("replay_and_audit")}),o("a",{class:"button",href:"#/",children:i("back_to_the_lobby")})]})]})}function Ui({table:e,standUp:t}){let n=C.use()?.id,[r,a]=[n===e.creator,{table:e.id}],s=f=>e.invited.find(b=>b.seat===f),l=(sa(e.kept_until)??1)>0,c=!!e.kept_until&&e.you!==null,d=P(async()=>r&&e.book?(await v.GET("/v1/books/{book}",{params:pe({id:e.book})})).data:void 0,[e.book]).value,u=[...e.seats,...e.invited].map(f=>f?.player),_=d?Yt(d).filter(({player:f})=>!u.includes(f)):[];async function p(f,b){await g(v.PUT("/v1/tables/{table}/reserved",{params:{path:a},body:{reserved:e.reserved.with(f,b)}}))}async function m(f,b=""){let y=!!e.seats[f],w=i("about_opening_a_seat",{name:b,taken:y});if(await D(i("open_this_seat"),w,i("open_it"))){if(!y)return p(f,null);await g(v.DELETE("/v1/tables/{table}/seats/{seat}",{params:{path:{...a,seat:String(f)},query:{player:e.seats[f]?.player}}}))}}let h=(f,b)=>o("button",{type:"button",onClick:()=>A(b),children:f});return o(k,{children:[o("ol",{class:"list",children:[...e.seats.entries()].map(([f,b])=>{let y=b??s(f),w=y&&y.player!==n&&(r||!b&&c&&!l);return o("li",{class:"row spread",children:[b?o("strong",{children:b.display_name}):o("span",{class:"soft",children:y?i("kept_for_name",{name:y.display_name}):i("free_seat")}),f===e.you&&t&&o("button",{type:"button",onClick:t,children:i("stand_up")}),w&&h(i("open_the_seat"),()=>m(f,y.display_name)),!y&&r&&!e.book&&!e.rated&&h(i("seat_a_bot"),()=>Le(e.id,{seat:f,bot:"strong"})),!y&&!e.hidden&&_.length>0&&o("select",{"aria-label":i("keep_it_for"),onChange:({currentTarget:S})=>A(()=>p(f,S.value)).then(()=>S.value=""),children:[o("option",{value:"",children:i("keep_it_for")}),_.map(({player:S,display_name:E})=>o("option",{value:S,children:E},S))]})]},f)})}),c&&!r&&l&&e.invited.length>0&&o("p",{class:"soft",children:J("you_can_open_a_kept",{time:o(ir,{deadline:e.kept_until??""})})})]})}function ug({table:e,invite:t,set:n,news:r,leave:a}){let s=C.use()?.id,l=f=>e.invited.find(b=>b.seat===f),c=e.invited.some(({player:f})=>f===s),d=e.seats.some((f,b)=>!f&&!l(b)),u=[`tables/${e.id}`,{invite:e.invite??t}];async function _(f){await Fe(f),await Le(e.id,{deck:f("deck")||void 0,forfeit:e.forfeit},t)}function p(){e.invite&&_s(e.id,e.invite),A(a)}async function m(){if(await D(i("decline_this_seat"),i("it_is_then_open"),i("decline_it")))return await a(),ie(""),i("declined")}async function h(){await D(i("cancel_this_table"),i("it_closes_for_everybody"),i("cancel_the_table"))&&await g(v.DELETE("/v1/tables/{table}",{params:{path:{table:e.id}}}))}return o("section",{class:"panel narrow",children:[o("h2",{children:e.name?$(e.name):i("waiting_for_players")}),o(tr,{table:e}),e.stake&&o("p",{children:lr(e)}),o(Qo,{}),o(Ui,{table:e,standUp:p}),o("p",{class:"soft",role:"status",children:r}),e.hidden&&o("p",{class:"via",children:i("hidden_so_no_invites")}),o($i,{table:e}),e.you===null&&(c||d)&&o("form",{class:"row end",onSubmit:Z(_),children:[o(qe,{}),n&&o(pi,{set:n}),o("button",{type:"submit",class:"primary",children:i("sit_down")}),c&&o("button",{type:"button",onClick:()=>A(m),children:i("decline")})]}),!e.hidden&&(e.visibility==="public"||u[1].invite)&&o(Re,{label:i("invite_link"),text:Ut(...u)}),e.you!==null&&o(cr,{}),s===e.creator&&o("button",{type:"button",onClick:()=>A(h),children:i("cancel_this_table_button")})]})}var t0=({round:e,seats:t,invited:n})=>!e&&[...t,...n].some(r=>r&&r.player===C.get()?.id);function _g({id:e,invite:t}){let{shown:n,online:r,error:a,restarts:s,hurryTo:l}=Lf(e,t),c=Ni(n?.table),d=Pi({id:e,invite:t,history:s},n?.table.version??0,n?.events),u=Fi.use(),[_,p]=O(null),[m,h]=O(null),f=ke(null),b=Xf(n?.table),y=n?.table.legal_moves.length&&n.table.decision!==_?n.table.decision:null,w=b.known&&(m??y)===y?y:null,S=Q[n?.table.game??""]??"",E=n&&ht(n.table)?i("a_game_is_found"):i("your_turn_at_game",{game:S});if(Bi(w,E),vf(!!(n?.table.deadline??n?.table.kept_until)),G(()=>{w&&document.activeElement===document.body&&f.current?.querySelector(".prompt")?.focus({preventScroll:!0})},[w]),n&&t0(n.table)&&X(a,"not_found"))return o(_e,{error:new Error(i("seat_was_opened"))});if(a||!n||!c.ready)return o(_e,{error:a??c.error});let x=w?n.table:{...n.table,legal_moves:[]},I={table:e},W=H=>A(async()=>{h(w);try{l(await Rh(x,H)),p(w)}finally{h(null)}}),K=()=>g(v.DELETE("/v1/tables/{table}/seats/me",{params:{path:I}})).catch(ae("not_seated","table_not_playing")),z=()=>A(async()=>await D(i("leave_this_table"),o(ng,{table:x}),i("leave_the_table"))?K():null),T=x.status==="finished",R=x.you!==null&&x.status==="playing"&&!x.seats[x.you]?.left;return o("div",{class:"table-page","data-decision":w??"",children:[o("div",{class:"bar",children:[o(cs,{}),o("div",{class:"heading",children:[o(U,{tab:w?`\u25B6 ${E}`:S,children:S}),o("small",{children:[x.game==="mediatore"&&x.round>0&&o("span",{children:ai(x)}),x.stake&&o("span",{children:J("amount_a_stake",{amount:o(Ge,{...x.stake})})}),x.you===null&&x.status==="playing"&&o("span",{children:i("watching")})]})]}),o("span",{role:"status",class:"connection",children:!r&&o("span",{class:"tag urgent",children:i("reconnecting")})}),R&&o(Ld,{table:x,small:!0}),o(Jr,{game:x.game,label:i("rules"),table:x}),R&&o("button",{type:"button",class:"quiet",onClick:z,children:i("leave")})]}),x.status==="waiting"?o(k,{children:[o(ug,{table:x,invite:t,set:c.value,news:d.events.at(-1)?.text,leave:K}),o("div",{class:"narrow",children:o(pc,{table:x,invite:t})})]}):o("div",{class:"table-layout",children:[o("div",{ref:f,children:[x.paused&&o(ig,{table:x}),x.open_seats.length>0&&o(rg,{table:x,invite:t}),o(og,{table:x}),w&&b.why&&o(eg,{why:b.why}),T&&o(dg,{table:x,events:d.events}),T&&x.game==="mei"&&o(zd,{table:x,invite:t}),(!T||x.round>0)&&o(Di,{table:x,events:d.events,set:c.value,move:W}),T&&x.game!=="mei"&&o(zd,{table:x,invite:t}),T&&x.you!==null&&x.round>0&&o(qn,{}),R&&o("div",{class:"row centre below-the-board",children:o(Ld,{table:x})}),!T&&!x.round&&x.creator===C.get()?.id&&o("section",{class:"panel","aria-label":i("seats"),children:o(Ui,{table:x})}),o(Qo,{}),x.name&&o("p",{class:"via",children:$(x.name)}),x.hidden&&o("p",{class:"via",children:i("this_table_is_hidden")}),o($i,{table:x})]}),o("div",{class:"side",children:[x.game==="mediatore"&&(!T||x.round>0)&&o(Ri,{table:x,invite:t}),o(Li,{...d,children:o("select",{"aria-label":i("pace"),value:u,onChange:H=>Fi.set(H.currentTarget.value),children:Object.keys($d).map(H=>o("option",{value:H,children:i("pace_named",{name:H})},H))})}),R&&o("div",{class:"panel",children:o(cr,{})}),o(pc,{table:x,invite:t})]})]})]})}var n0=()=>[...document.querySelectorAll("main form :is(input:not([type]), textarea)")].some(({value:e,defaultValue:t,readOnly:n})=>!n&&e!==t);function pg(){async function e({currentTarget:t}){let n=i("the_page_loads_again");!n0()||await D(i("change_the_language_now"),n,i("change_it"))?Bp(t.value):t.value=Ue}return o("select",{"aria-label":i("language"),onChange:e,children:qp().map(([t,n])=>o("option",{value:t,lang:t,selected:t===Ue,children:n},t))})}function o0(e){let{page:t,query:n}=e;return t==="sign-in"?o(Km,{query:n}):t==="join"?o(eh,{query:n}):t==="authorize"?o(Qm,{query:n}):t==="device"?o(Jm,{query:n}):o(Xm,{children:o(r0,{...e})})}function r0({page:e,id:t,query:n}){let r=C.use(),a=am(t);return e==="tables"?o(_g,{id:t,invite:a}):e==="replays"?o(Bf,{id:t,invite:a,query:n}):e==="account"?o(Me,{children:r&&o(Zm,{me:r})}):e==="new"?o(Me,{children:o(Fh,{book:n.get("book")??"",set:n.get("set")??""})}):e==="decks"?o(Me,{children:o(jh,{setId:n.get("set")??"starter",back:n.get("back")})}):e==="games"?o(Me,{children:o(Ch,{query:n})}):e==="find"?t?o(Me,{children:o(Wf,{id:t,deck:n.get("deck")??void 0})}):o(jf,{query:n}):e==="leaders"?o(gf,{game:t||"mediatore"}):e==="players"?o(yf,{player:t}):e==="sets"?t?o(Kf,{id:t}):o(Me,{children:o(Zf,{})}):e==="books"&&a&&!r?o(Qr,{id:t,invite:a}):e==="books"?o(Me,{children:t?o(xh,{id:t,invite:a,view:n.get("view")??""}):o(bh,{})}):o(Ph,{})}function a0(){let e=qo(),t=C.use(),n=Vm(t);Eh(t?.id);let r=ke(null),a=`${e.page}/${e.id}/${e.item}`,s=ke(a);return G(()=>{s.current!==a&&r.current?.focus({preventScroll:!0}),s.current=a},[a]),tm(a),o(k,{children:[o("header",{class:"top",children:[o("a",{class:"brand",href:"#/",children:[o("img",{src:"static/icon.svg",alt:"",width:"28",height:"28"}),"Mazzo"]}),o("nav",{"aria-label":i("main"),children:[o("a",{href:"#/decks",children:i("decks")}),o("a",{href:"#/books",children:i("books")}),o("a",{href:"#/account",children:t?i("account"):i("sign_in")})]})]}),o("main",{ref:r,tabIndex:-1,children:[o(lh,{}),e.page!=="tables"&&o(Qo,{}),e.page==="operator"?o(hf,{tab:e.id,item:e.item,query:e.query},a):t&&n&&e.page!=="sign-in"&&e.page!=="join"?o(Ym,{me:t,deleted:n.deleted}):o(k,{children:[o(Uh,{}),o(o0,{...e},`${a} ${t?.id}`)]})]}),o("footer",{children:o(pg,{})}),o(Jp,{})]})}addEventListener("click",e=>{e.detail>1&&e.target.closest("a, button:not(.repeats)")&&(e.preventDefault(),e.stopPropagation())},!0);document.documentElement.lang=Ue;Qd(o(a0,{}),document.body);
/*! Bundled license information:

@noble/ed25519/index.js:
  (*! noble-ed25519 - MIT License (c) 2019 Paul Miller (paulmillr.com) *)

@noble/hashes/esm/utils.js:
  (*! noble-hashes - MIT License (c) 2022 Paul Miller (paulmillr.com) *)
*/
